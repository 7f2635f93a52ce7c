//! The native dialog. It opens at once, and its body comes from a chunk.

use freecell_play::{Command, Dialog};
use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;

use crate::chunks::{Chunks, Load};
use crate::components::{Button, IconButton};
use crate::features::Part;
use crate::platform::element;
use crate::state::AppState;
use crate::wording::{self, t};

#[component]
pub fn DialogFrame() -> impl IntoView {
    let dialog = AppState::get().select(|play| play.dialog().cloned());
    move || dialog.get().map(|dialog| view! { <Modal dialog /> }).into_any()
}

#[component]
fn Modal(dialog: Dialog) -> impl IntoView {
    let (state, chunks) = (AppState::get(), Chunks::get());
    let (title, part) = (wording::dialog_title(&dialog), Part::Dialog(dialog));
    let close = move || state.run(Command::CloseDialog);
    chunks.load();

    let body = move || {
        Effect::new(element::show_dialog);
        match chunks.load_of(&part) {
            Load::Unasked | Load::Pending => {
                view! { <p class="empty">{t!(loading)}</p> }.into_any()
            }
            Load::Failed => view! { <Failure /> }.into_any(),
            Load::Ready(views) => untrack(|| views(part.clone())),
        }
    };
    // Closing it, and not only removing it, gives the focus back to its opener.
    on_cleanup(element::close_dialog);
    // The event comes late, when another dialog may have taken this one's place.
    let on_close = move |event: Event| {
        if element::is_closed_dialog(&event) {
            close();
        }
    };
    // A drag that selects text and ends outside the dialog is not a click on its backdrop.
    let began_on_backdrop = StoredValue::new(false);
    let on_click = move |event: MouseEvent| {
        if began_on_backdrop.get_value() && element::is_on_listener(&event) {
            close();
        }
    };
    let keep_focus = |event: MouseEvent| {
        if element::is_on_listener(&event) {
            event.prevent_default();
        }
    };
    view! {
        <dialog
            aria-labelledby="dialog-title"
            // Escape takes effect at once, or a body that arrives just then would open it again.
            on:cancel=move |event: Event| {
                if element::is_on_listener(&event) {
                    close();
                }
            }
            on:close=on_close
            on:pointerdown=move |event| began_on_backdrop.set_value(element::is_on_listener(&event))
            on:mousedown=keep_focus
            on:click=on_click
        >
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                <IconButton icon="icon-close" label=t!(close) on_press=close />
            </div>
            <div class="dialog-body" tabindex="0">
                {body}
            </div>
        </dialog>
    }
}

#[component]
fn Failure() -> impl IntoView {
    let chunks = Chunks::get();
    view! {
        <div class="form">
            <p class="advice" role="alert">
                {t!(dialog_not_loaded)}
            </p>
            <div class="actions">
                <Button class="button primary" label=t!(try_again) on_press=move || chunks.load() />
            </div>
        </div>
    }
}
