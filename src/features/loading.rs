//! What the player is told while a chunk is on its way, and when it does not come.

use freecell_app::{App, Chunk, Event, Load};
use leptos::prelude::*;

use crate::platform::{element, files};
use crate::state::AppState;
use crate::text::t;
use crate::ui::lazy::LazyView;
use crate::ui::{Button, IconButton, Lazy, Notice, When};

/// The body of a dialog that is in a chunk. It asks for the chunk.
#[component]
pub fn LazyDialog(view: LazyView) -> impl IntoView {
    let state = AppState::get();
    let chunk = view.chunk;
    Effect::new(move || state.send(Event::ChunkNeeded(chunk)));
    let load = state.select_app(move |app| app.load(chunk));
    let fallback = move || match load.get() {
        Load::Unasked | Load::Loading => view! { <p class="empty">{t!(loading)}</p> }.into_any(),
        Load::Failed => {
            let text = explanation(t!(dialog_not_loaded));
            view! {
                <div class="form">
                    <p class="advice" role="alert">{text}</p>
                    <div class="actions">{remedy(chunk, "button primary")}</div>
                </div>
            }
            .into_any()
        }
        Load::Ready => ().into_any(),
    };
    view! { <Lazy view fallback on_shown=element::show_dialog /> }
}

/// Those who have neither an account nor a seat miss the online chunk only in its dialogs.
#[component]
pub fn LoadFailure() -> impl IntoView {
    let state = AppState::get();
    let missed = state.select_app(|app| {
        let has_failed = |chunk| app.load(chunk) == Load::Failed;
        let is_online_missed = has_failed(Chunk::Online) && app.needs_online();
        app.is_outdated() || has_failed(Chunk::Dialogs) || is_online_missed
    });
    let is_dismissed = RwSignal::new(false);
    view! {
        <When is=move || missed.get() && !is_dismissed.get()>
            {
                let button = remedy(Chunk::Dialogs, "button");
                view! {
                    <Notice text=explanation(t!(part_not_loaded))>
                        {button}
                        <IconButton icon="icon-close" label=t!(dismiss) on_press=move || is_dismissed.set(true) />
                    </Notice>
                }
            }
        </When>
    }
}

fn is_outdated() -> bool {
    AppState::get().select_app(App::is_outdated).get()
}

fn explanation(of_failed_fetch: &'static str) -> &'static str {
    if is_outdated() { t!(page_is_outdated) } else { of_failed_fetch }
}

fn remedy(chunk: Chunk, class: &'static str) -> AnyView {
    if is_outdated() {
        return view! { <Button class label=t!(reload) on_press=files::reload_latest /> }
            .into_any();
    }
    let state = AppState::get();
    let retry = move || state.send(Event::ChunkNeeded(chunk));
    view! { <Button class label=t!(try_again) on_press=retry /> }.into_any()
}
