//! What the player is told while a chunk is on its way, and when it does not come.

use leptos::prelude::*;

use crate::chunks::{Chunk, Chunks, Load};
use crate::platform::{device, element};
use crate::state::AppState;
use crate::text::t;
use crate::ui::lazy::LazyView;
use crate::ui::{Button, Lazy, Notice, When};

/// The body of a dialog that is in a chunk. It asks for the chunk.
#[component]
pub fn LazyDialog(view: LazyView) -> impl IntoView {
    let chunks = Chunks::get();
    let chunk = view.chunk;
    chunks.load(chunk);
    let fallback = move || match chunks.status(chunk) {
        Load::Unasked | Load::Loading => view! { <p class="empty">{t!(loading)}</p> }.into_any(),
        Load::Failed => {
            let text = explanation(chunks, t!(dialog_not_loaded));
            view! {
                <div class="form">
                    <p class="advice" role="alert">{text}</p>
                    <div class="actions">{remedy(chunks, "button primary")}</div>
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
    let chunks = Chunks::get();
    let is_online = AppState::get()
        .select(|play| play.storage().owner.account().is_some() || play.storage().holds_seat());
    let has_failed = move |chunk| chunks.status(chunk) == Load::Failed;
    let is_missed =
        move || has_failed(Chunk::Dialogs) || (has_failed(Chunk::Online) && is_online.get());
    view! {
        <When is=is_missed>
            {
                let button = remedy(chunks, "button");
                view! { <Notice text=explanation(chunks, t!(part_not_loaded))>{button}</Notice> }
            }
        </When>
    }
}

fn explanation(chunks: Chunks, of_failed_fetch: &'static str) -> &'static str {
    if chunks.is_outdated.get() { t!(page_is_outdated) } else { of_failed_fetch }
}

fn remedy(chunks: Chunks, class: &'static str) -> AnyView {
    if chunks.is_outdated.get() {
        view! { <Button class label=t!(reload) on_press=device::reload_latest /> }.into_any()
    } else {
        view! { <Button class label=t!(try_again) on_press=move || chunks.retry() /> }.into_any()
    }
}
