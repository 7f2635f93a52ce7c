//! The native dialog. It opens at once, and its body comes from a chunk.

use freecell_play::{Command, Dialog};
use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use crate::chunks::{Chunks, Load};
use crate::components::{Button, IconButton};
use crate::platform::element;
use crate::state::AppState;
use crate::wording;

#[component]
pub fn DialogFrame() -> impl IntoView {
    let (state, chunks) = (AppState::get(), expect_context::<Chunks>());
    let frame = NodeRef::<html::Dialog>::new();
    let dialog = Memo::new(move |_| state.read().dialog().cloned());
    let close = move || state.run(Command::CloseDialog);

    let contents = move || {
        let Some(dialog) = dialog.get() else {
            frame.get_untracked().inspect(|frame| frame.close());
            return None;
        };
        Effect::new(move |_| frame.get().map(|frame| element::reopen_modal(&frame)));
        untrack(|| chunks.load());
        Some(view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{wording::dialog_title(&dialog)}</h2>
                <IconButton icon="icon-close" label="Close" on_press=close />
            </div>
            <div class="dialog-body" tabindex="0">
                <DialogBody dialog />
            </div>
        })
    };

    // The event comes late, when another dialog may already have taken the closed one's place.
    let on_close = move |_| {
        if dialog.read().is_some() && frame.get().is_some_and(|frame| !frame.open()) {
            close();
        }
    };
    // A drag that selects text and ends outside the dialog is not a click on its backdrop. Nor is
    // the second half of a double-click on the button that opened it.
    let began_on_backdrop = StoredValue::new(false);
    let on_click = move |event: MouseEvent| {
        if began_on_backdrop.get_value() && event.detail() < 2 && element::is_on_listener(&event) {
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
            node_ref=frame
            aria-labelledby="dialog-title"
            on:close=on_close
            on:pointerdown=move |event| began_on_backdrop.set_value(element::is_on_listener(&event))
            on:mousedown=keep_focus
            on:click=on_click
        >
            {contents}
        </dialog>
    }
}

#[component]
fn DialogBody(dialog: Dialog) -> impl IntoView {
    let chunks = expect_context::<Chunks>();
    move || {
        match chunks.body_of(&dialog) {
        Load::Unasked | Load::Pending => view! { <p class="empty">"Loading…"</p> }.into_any(),
        Load::Failed => view! {
            <div class="form">
                <p class="advice" role="alert">
                    "This part of the game could not be loaded. Check your connection. You can play on meanwhile."
                </p>
                <div class="actions">
                    <Button class="button primary" label="Try again" on_press=move || chunks.load() />
                </div>
            </div>
        }
        .into_any(),
        Load::Ready(body) => {
            Effect::new(element::focus_dialog);
            untrack(|| body(dialog.clone()))
        }
    }
    }
}
