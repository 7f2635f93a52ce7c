use freecell_play::{Command, Dialog, Play};
use leptos::prelude::*;

use super::IconButton;
use crate::state::AppState;
use crate::wording;

pub struct MenuEntry {
    pub dialog: Dialog,
    pub icon: &'static str,
    /// Whether wide screens also show it beside the menu.
    has_shortcut: bool,
}

pub static MENU: [MenuEntry; 11] = [
    MenuEntry { dialog: Dialog::Puzzles, icon: "icon-puzzles", has_shortcut: false },
    MenuEntry { dialog: Dialog::Account, icon: "icon-account", has_shortcut: true },
    MenuEntry { dialog: Dialog::Friends, icon: "icon-friends", has_shortcut: true },
    MenuEntry { dialog: Dialog::Statistics, icon: "icon-statistics", has_shortcut: true },
    MenuEntry { dialog: Dialog::Recent, icon: "icon-recent", has_shortcut: true },
    MenuEntry { dialog: Dialog::Share, icon: "icon-share", has_shortcut: false },
    MenuEntry { dialog: Dialog::Open, icon: "icon-paste", has_shortcut: false },
    MenuEntry { dialog: Dialog::Backup, icon: "icon-backup", has_shortcut: false },
    MenuEntry { dialog: Dialog::Settings, icon: "icon-settings", has_shortcut: true },
    MenuEntry { dialog: Dialog::Keys, icon: "icon-keys", has_shortcut: false },
    MenuEntry { dialog: Dialog::Help, icon: "icon-help", has_shortcut: true },
];

pub fn is_offered(play: &Play, dialog: &Dialog) -> bool {
    !matches!(dialog, Dialog::Account) || play.offers_account()
}

#[component]
pub fn MenuBar() -> impl IntoView {
    let state = AppState::get();
    let shortcut = |MenuEntry { dialog, icon, .. }: &'static MenuEntry| {
        let is_shown = state.select(|play| is_offered(play, dialog));
        view! {
            <Show when=move || is_shown.get()>
                <Opener dialog icon />
            </Show>
        }
    };
    view! {
        <nav class="menu-bar" aria-label="More">
            <div class="shortcuts">
                {MENU.iter().filter(|entry| entry.has_shortcut).map(shortcut).collect_view()}
            </div>
            <Opener dialog=&Dialog::Menu icon="icon-menu" />
        </nav>
    }
}

#[component]
fn Opener(dialog: &'static Dialog, icon: &'static str) -> impl IntoView {
    let state = AppState::get();
    let open = move || state.run(Command::OpenDialog(dialog.clone()));
    view! { <IconButton icon label=wording::dialog_title(dialog) on_press=open /> }
}
