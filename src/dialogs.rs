//! Which feature each dialog belongs to.

use freecell_app::{Command, Dialog};
use leptos::prelude::*;

use crate::features::loading::LazyDialog;
use crate::features::menu::Menu;
use crate::features::new_game::{self, NewGame};
use crate::features::{
    account, backup, calendar, challenge, chooser, conflict, cost, help, my_games, open, practice,
    review, settings, share, shortest_win, statistics, tables,
};
use crate::state::AppState;
use crate::text;
use crate::ui::{Modal, view_of};

#[component]
pub fn OpenDialog() -> impl IntoView {
    view_of(
        |play| play.dialog().cloned(),
        |dialog| {
            let Some(dialog) = dialog else { return ().into_any() };
            let state = AppState::get();
            let title = text::dialog_title(&dialog);
            let on_close = move || state.run(Command::CloseDialog);
            view! { <Modal title on_close>{body(dialog)}</Modal> }.into_any()
        },
    )
}

fn body(dialog: Dialog) -> AnyView {
    let view = match dialog {
        Dialog::Menu => return view! { <Menu /> }.into_any(),
        Dialog::NewGame => return view! { <NewGame /> }.into_any(),

        Dialog::Account => account::dialog(),
        Dialog::Backup => backup::dialog(),
        Dialog::Challenge => challenge::dialog(),
        Dialog::Chooser => chooser::dialog(),
        Dialog::Cost(help) => cost::dialog(help),
        Dialog::Daily => calendar::dialog(),
        Dialog::Friends => tables::dialog(),
        Dialog::Help => help::dialog(),
        Dialog::Keys => help::keys_dialog(),
        Dialog::Open => open::dialog(),
        Dialog::Learn => practice::dialog(),
        Dialog::MyGames => my_games::dialog(),
        Dialog::Race => tables::race_dialog(),
        Dialog::Replay => challenge::replay_dialog(),
        Dialog::Resume(games) => new_game::resume_dialog(games),
        Dialog::Review | Dialog::PastReview => review::dialog(),
        Dialog::SaveOptions => conflict::dialog(),
        Dialog::Settings => settings::dialog(),
        Dialog::Share => share::dialog(),
        Dialog::ShortestWin => shortest_win::dialog(),
        Dialog::Statistics => statistics::dialog(),
    };
    view! { <LazyDialog view /> }.into_any()
}
