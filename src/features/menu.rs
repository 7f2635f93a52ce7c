use freecell_play::Command;
use leptos::prelude::*;

use crate::components::{CommandButton, MenuEntry, menu_entries};
use crate::state::AppState;
use crate::wording;

#[component]
pub fn Menu() -> impl IntoView {
    let state = AppState::get();
    let entries = state.select(menu_entries);
    let is_at_table = state.select(|play| !play.board().is_own());
    let button = |MenuEntry { dialog, icon, .. }| {
        let label = wording::dialog_title(&dialog);
        view! { <CommandButton class="menu-entry" icon label command=Command::OpenDialog(dialog) /> }
    };
    view! {
        <div class="menu">
            <For each=move || entries.get() key=|entry| entry.icon children=button />
            <Show when=move || is_at_table.get()>
                <p class="hint">"The rest is for your own game, which waits."</p>
            </Show>
        </div>
    }
}
