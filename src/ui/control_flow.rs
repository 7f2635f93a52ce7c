//! Views that change. Leptos compiles its code for these anew for each closure that it is given,
//! so here they all go through one.

use freecell_app::Play;
use leptos::prelude::*;

use crate::state::AppState;

/// Stands for `move || view`.
pub fn reactive(view: impl Into<ViewFn>) -> AnyView {
    fn shared(view: ViewFn) -> AnyView {
        (move || view.run()).into_any()
    }
    shared(view.into())
}

/// Leptos's `<Show>`, for a signal.
#[component(transparent)]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> impl IntoView {
    let is_shown = Memo::new(move |_| is.get());
    reactive(move || if is_shown.get() { children() } else { ().into_any() })
}

/// A view of a part of the state, which is made anew when that part changes.
pub fn view_of<T>(part: fn(&Play) -> T, view: fn(T) -> AnyView) -> AnyView
where
    T: PartialEq + Send + Sync + 'static,
{
    let state = AppState::get();
    let changed = state.watch(part);
    reactive(move || {
        changed.track();
        untrack(|| {
            let value = part(&state.read());
            view(value)
        })
    })
}
