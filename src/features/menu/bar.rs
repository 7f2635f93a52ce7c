use freecell_app::{Command, Dialog};
use leptos::prelude::*;

use super::dialog::is_offered;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{IconButton, When};

/// The entries of the menu that wide screens also show beside it.
static SHORTCUTS: [(Dialog, &str); 4] = [
    (Dialog::Account, "icon-account"),
    (Dialog::Friends, "icon-friends"),
    (Dialog::Settings, "icon-settings"),
    (Dialog::Help, "icon-help"),
];

#[component]
pub fn MenuBar() -> impl IntoView {
    let state = AppState::get();
    let shortcut = |(dialog, icon): &'static (Dialog, &str)| {
        let is_shown = state.select_app(|app| is_offered(app, dialog));
        view! {
            <When is=is_shown>
                <Opener dialog icon />
            </When>
        }
        .into_any()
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
    view! { <IconButton icon label=text::dialog_title(dialog) on_press=open /> }
}
