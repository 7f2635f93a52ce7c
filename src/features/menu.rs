use freecell_play::Command;
use leptos::prelude::*;

use super::daily::TodayButton;
use crate::components::{CommandButton, MENU, MenuEntry, is_offered};
use crate::state::AppState;
use crate::wording;

#[component]
pub fn Menu() -> impl IntoView {
    let state = AppState::get();
    let is_elsewhere = state.select(|play| !play.board().is_own());
    let button = |MenuEntry { dialog, icon, .. }: &'static MenuEntry| {
        let label = wording::dialog_title(dialog);
        view! {
            <Show when=move || is_offered(&state.read(), dialog)>
                <CommandButton
                    class="menu-entry" icon label
                    command=Command::OpenDialog(dialog.clone())
                />
            </Show>
        }
    };
    view! {
        <div class="menu">
            <TodayButton class="menu-entry" />
            {MENU.iter().map(button).collect_view()}
            <Show when=move || is_elsewhere.get()>
                <p class="hint">"The rest is for your own game, which waits."</p>
            </Show>
        </div>
    }
}
