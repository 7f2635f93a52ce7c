use freecell_app::account::Saved;
use freecell_app::{Command, Dialog};
use leptos::prelude::*;

use crate::state::{Account, AppState};
use crate::text::t;
use crate::ui::Icon;

/// The small sign, in the header, of where the game is saved.
#[component]
pub fn SyncSign() -> impl IntoView {
    let state = AppState::get();
    let account = Account::get();
    let saved = Memo::new(move |_| {
        let status = account.read().status(&state.read())?;
        Some((status.saved, status.lacks_other_data))
    });
    // A phone shows only the icon, and a tap explains it. Keyboards have the menu.
    let explain = move |_| state.run(Command::OpenDialog(Dialog::Account));
    move || {
        let (hook, words, shape) = match saved.get()? {
            (Saved::Here, _) => ("here", t!(saved_here), "icon-saved-here"),
            (Saved::InAccount, true) => ("account", t!(game_in_account), "icon-saved-to-account"),
            (Saved::InAccount, false) => ("account", t!(saved_to_account), "icon-saved-to-account"),
            (Saved::Waiting, _) => ("waiting", t!(waiting_to_sync), "icon-waiting-to-sync"),
        };
        Some(view! {
            <p class="sync" data-testid="sync" data-sync=hook title=words on:click=explain>
                <Icon shape />
                <small>{words}</small>
            </p>
        })
    }
}
