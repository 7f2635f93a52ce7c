//! The controls of forms.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::device::{self, FileError};
use crate::text::t;

/// A row of radio buttons.
#[component]
pub fn Choice<T>(
    legend: &'static str,
    options: Vec<(T, &'static str)>,
    #[prop(into)] value: Signal<T>,
    #[prop(into)] on_change: Callback<(T,)>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let radios = options.into_iter().map(|(option, label)| {
        let is_chosen = Signal::derive(move || value.get() == option);
        view! { <Radio name=legend label is_chosen on_choose=move || on_change.run((option,)) /> }
    });
    view! {
        <fieldset class="choice">
            <legend>{legend}</legend>
            <div>{radios.collect_view()}</div>
        </fieldset>
    }
}

#[component]
fn Radio(
    name: &'static str,
    label: &'static str,
    is_chosen: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input
                type="radio"
                name=name
                prop:checked=is_chosen
                on:change=move |_| on_choose.run(())
            />
            {label}
        </label>
    }
}

/// A checkbox with its label and a line about it.
#[component]
pub fn Switch(
    label: &'static str,
    #[prop(optional)] hint: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>
                {label}
                {(!hint.is_empty()).then(|| view! { <small class="hint">{hint}</small> })}
            </span>
            <input
                type="checkbox"
                prop:checked=is_on
                on:change=move |event| on_change.run((event_target_checked(&event),))
            />
        </label>
    }
}

/// Opens the system's file picker, and hands over the file's text or why there is none.
#[component]
pub fn FileButton(
    label: &'static str,
    max_bytes: usize,
    too_large: String,
    #[prop(into)] on_read: Callback<(Result<String, String>,)>,
) -> impl IntoView {
    let read = move |change| {
        let Some(file) = device::take_file(&change) else { return };
        let too_large = too_large.clone();
        spawn_local(async move {
            let text = device::read_file(&file, max_bytes).await.map_err(|error| match error {
                FileError::TooLarge => too_large,
                FileError::Unreadable(cause) => t!(file_unreadable, cause),
            });
            // Its dialog may have closed meanwhile.
            on_read.try_run((text,));
        });
    };
    view! {
        <label class="button file">
            {label}
            <input type="file" on:change=read />
        </label>
    }
}
