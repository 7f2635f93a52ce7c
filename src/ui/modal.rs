//! The native dialog.

use leptos::ev::{Event, MouseEvent};
use leptos::prelude::*;

use super::IconButton;
use crate::platform::element;
use crate::text::t;

#[component]
pub fn Modal(
    title: &'static str,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let close = move || on_close.run(());
    Effect::new(element::show_dialog as fn());
    // Closing it, and not only removing it, gives the focus back to its opener.
    on_cleanup(element::close_dialog);
    // The event comes late, when another dialog may have taken this one's place.
    let on_closed = move |event: Event| {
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
            on:close=on_closed
            on:pointerdown=move |event| began_on_backdrop.set_value(element::is_on_listener(&event))
            on:mousedown=keep_focus
            on:click=on_click
        >
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                <IconButton icon="icon-close" label=t!(close) on_press=on_close />
            </div>
            <div class="dialog-body" tabindex="0">
                {children()}
            </div>
        </dialog>
    }
}
