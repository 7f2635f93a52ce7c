use freecell_play::{Command, Dialog, Play};
use leptos::prelude::*;

use super::IconButton;
use crate::state::AppState;
use crate::wording::{self, t};

/// The entries of the menu that wide screens also show beside it.
static SHORTCUTS: [(Dialog, &str); 4] = [
    (Dialog::Account, "icon-account"),
    (Dialog::Friends, "icon-friends"),
    (Dialog::Settings, "icon-settings"),
    (Dialog::Help, "icon-help"),
];

pub fn is_offered(play: &Play, dialog: &Dialog) -> bool {
    !matches!(dialog, Dialog::Account) || play.offers_account()
}

#[component]
pub fn MenuBar() -> impl IntoView {
    let state = AppState::get();
    let shortcut = |(dialog, icon): &'static (Dialog, &str)| {
        let is_shown = state.select(|play| is_offered(play, dialog));
        view! {
            <Show when=move || is_shown.get()>
                <Opener dialog icon />
            </Show>
        }
    };
    view! {
        <nav class="menu-bar" aria-label=t!(more)>
            <div class="shortcuts">
                {SHORTCUTS.iter().map(shortcut).collect_view()}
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
