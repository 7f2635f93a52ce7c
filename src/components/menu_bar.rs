use freecell_play::{Command, Dialog, Play};
use leptos::prelude::*;

use super::IconButton;
use crate::state::AppState;
use crate::wording;

#[derive(Clone, PartialEq)]
pub struct MenuEntry {
    pub dialog: Dialog,
    pub icon: &'static str,
    /// Whether wide screens also show it beside the menu.
    has_shortcut: bool,
}

pub fn menu_entries(play: &Play) -> Vec<MenuEntry> {
    let entries = [
        (Dialog::Account, "icon-account", true),
        (Dialog::Friends, "icon-friends", true),
        (Dialog::Statistics, "icon-statistics", true),
        (Dialog::Recent, "icon-recent", true),
        (Dialog::Share, "icon-share", false),
        (Dialog::Open, "icon-paste", false),
        (Dialog::Backup, "icon-backup", false),
        (Dialog::Settings, "icon-settings", true),
        (Dialog::Keys, "icon-keys", false),
        (Dialog::Help, "icon-help", true),
    ];
    let is_offered =
        |(dialog, ..): &(Dialog, _, _)| *dialog != Dialog::Account || play.offers_account();
    let entries = entries.into_iter().filter(is_offered);
    entries.map(|(dialog, icon, has_shortcut)| MenuEntry { dialog, icon, has_shortcut }).collect()
}

#[component]
pub fn MenuBar() -> impl IntoView {
    let state = AppState::get();
    let opener = move |icon, dialog: Dialog| {
        let label = wording::dialog_title(&dialog);
        let open = move || state.run(Command::OpenDialog(dialog.clone()));
        view! { <IconButton icon label on_press=open /> }
    };
    let entries = state.select(menu_entries);
    view! {
        <nav class="menu-bar" aria-label="More">
            <div class="shortcuts">
                <For
                    each=move || entries.get().into_iter().filter(|entry| entry.has_shortcut)
                    key=|entry| entry.icon
                    children=move |entry| opener(entry.icon, entry.dialog)
                />
            </div>
            {opener("icon-menu", Dialog::Menu)}
        </nav>
    }
}
