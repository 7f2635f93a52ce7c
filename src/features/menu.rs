//! The menu, and the button that opens it.

use freecell_app::{App, Command, Dialog};
use leptos::prelude::*;

use crate::features::daily::TodayButton;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, IconButton, When};

#[component]
pub fn MenuButton() -> impl IntoView {
    let state = AppState::get();
    let open = move || state.run(Command::OpenDialog(Dialog::Menu));
    view! {
        <div class="menu-bar">
            <IconButton icon="icon-menu" label=t!(menu) on_press=open />
        </div>
    }
}

#[component]
pub fn Menu() -> impl IntoView {
    let state = AppState::get();
    view! {
        <div class="menu">
            <TodayButton />
            <Entry dialog=Dialog::Learn icon="icon-lessons" />
            <Entry dialog=Dialog::MyGames icon="icon-recent" />
            <Entry dialog=Dialog::Statistics icon="icon-statistics" />
            <Entry dialog=Dialog::Friends icon="icon-friends" />
            <Entry dialog=Dialog::Share icon="icon-share" />
            <Entry dialog=Dialog::Settings icon="icon-settings" />
            <Entry dialog=Dialog::Help icon="icon-help" />
            <When is=state.select_app(App::offers_account)>
                <Entry dialog=Dialog::Account icon="icon-account" />
            </When>
            <When is=state.select(|play| !play.board().is_own())>
                <p class="hint">{t!(menu_is_limited)}</p>
            </When>
        </div>
    }
}

#[component]
fn Entry(dialog: Dialog, icon: &'static str) -> impl IntoView {
    let label = text::dialog_title(&dialog);
    view! { <CommandButton class="menu-entry" icon label command=Command::OpenDialog(dialog) /> }
}
