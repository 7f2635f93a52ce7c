use freecell_app::{App, Command, Dialog};
use leptos::prelude::*;

use crate::features::daily::TodayButton;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, When};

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
            <When is=is_elsewhere>
                <p class="hint">{t!(menu_is_limited)}</p>
            </When>
        </div>
    }
}

#[component]
fn Entry(dialog: Dialog, #[prop(optional)] icon: Option<&'static str>) -> impl IntoView {
    let label = text::dialog_title(&dialog);
    let command = Command::OpenDialog(dialog.clone());
    view! {
        <When is=AppState::get().select_app(move |app| is_offered(app, &dialog))>
            <CommandButton class="menu-entry" nostrip:icon=icon label command=command.clone() />
        </When>
    }
}

pub fn is_offered(app: &App, dialog: &Dialog) -> bool {
    !matches!(dialog, Dialog::Account) || app.offers_account()
}
