use leptos::prelude::*;

/// The names and the ends of a chart's axes, around the positioned element that it is in.
#[component]
pub fn Axes(
    up: &'static str,
    /// The lowest and the highest value.
    #[prop(into)]
    range: Signal<(usize, usize)>,
    across: &'static str,

    #[prop(into)] last: Signal<usize>,
) -> impl IntoView {
    view! {
        <div class="axes" aria-hidden="true">
            <small class="name">{up}</small>
            <div class="up">
                <small>{move || range.get().1}</small>
                <small>{move || range.get().0}</small>
            </div>
            <div class="across">
                <small>0</small>
                <small>{across}</small>
                <small>{last}</small>
            </div>
        </div>
    }
}
