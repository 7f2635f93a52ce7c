use freecell_play::{Command, Dialog};
use leptos::prelude::*;

use super::daily::TodayButton;
use crate::components::{CommandButton, is_offered};
use crate::state::AppState;
use crate::wording::{self, t};

/// Ways to play come first, then the player's own things, and in small print what few need.
#[component]
pub fn Menu() -> impl IntoView {
    let is_elsewhere = AppState::get().select(|play| !play.board().is_own());
    view! {
        <div class="menu">
            <div>
                <TodayButton class="menu-entry" />
                <Entry dialog=Dialog::Puzzles icon="icon-puzzles" />
                <Entry dialog=Dialog::Friends icon="icon-friends" />
            </div>
            <div>
                <Entry dialog=Dialog::Statistics icon="icon-statistics" />
                <Entry dialog=Dialog::Recent icon="icon-recent" />
                <Entry dialog=Dialog::Settings icon="icon-settings" />
                <Entry dialog=Dialog::Help icon="icon-help" />
            </div>
            <div class="lesser">
                <Entry dialog=Dialog::Account />
                <Entry dialog=Dialog::Share />
                <Entry dialog=Dialog::Open />
                <Entry dialog=Dialog::Backup />
                <Entry dialog=Dialog::Keys />
            </div>
            <Show when=move || is_elsewhere.get()>
                <p class="hint">{t!(menu_is_limited)}</p>
            </Show>
        </div>
    }
}

#[component]
fn Entry(dialog: Dialog, #[prop(optional)] icon: Option<&'static str>) -> impl IntoView {
    let (state, label, dialog) =
        (AppState::get(), wording::dialog_title(&dialog), StoredValue::new(dialog));
    view! {
        <Show when=move || is_offered(&state.read(), &dialog.read_value())>
            <CommandButton class="menu-entry" nostrip:icon=icon label command=Command::OpenDialog(dialog.get_value()) />
        </Show>
    }
}
