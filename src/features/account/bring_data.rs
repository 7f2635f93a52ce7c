//! Whether the open data goes into the account that the player is about to enter.

use freecell_app::Owner;
use freecell_app::account::AccountClient;
use leptos::prelude::*;

use crate::platform::ledger;
use crate::state::{Account, AppState};
use crate::text::t;
use crate::ui::{Switch, When};

#[derive(Clone, Copy)]
pub struct DataChoice {
    state: AppState,
    account: Account,
    username: RwSignal<String>,
    /// `None` until the player has used the switch.
    choice: RwSignal<Option<bool>>,
    has_data: Signal<bool>,
}

impl DataChoice {
    /// `username` is what the player has typed so far.
    pub fn new(username: RwSignal<String>) -> DataChoice {
        let state = AppState::get();
        let account = Account::get();
        let has_games = AccountClient::has_data_to_bring(&state.read());
        let has_statistics = LocalResource::new(|| async {
            ledger::read(&Owner::default().ledger()).await.is_ok_and(|lines| !lines.is_empty())
        });
        let has_data = Signal::derive(move || {
            let client = account.read();
            if client.has_account() {
                // Signing in to the same account again moves nothing.
                client.is_account_gone()
                    || !client.brings_by_default(&state.read(), &username.read())
            } else {
                has_games || has_statistics.get() == Some(true)
            }
        });
        DataChoice { state, account, username, choice: RwSignal::default(), has_data }
    }

    pub fn is_on_for(self, username: &str) -> bool {
        let by_default = || self.account.read().brings_by_default(&self.state.read(), username);
        self.choice.get().unwrap_or_else(by_default)
    }
}

#[component]
pub fn BringData(data_choice: DataChoice) -> impl IntoView {
    let hint = match data_choice.account.read().is_data_claimed(&data_choice.state.read()) {
        true => t!(bring_claimed_data_hint),
        false => t!(bring_data_hint),
    };
    let is_on = Signal::derive(move || data_choice.is_on_for(&data_choice.username.read()));
    view! {
        <When is=move || data_choice.has_data.get()>
            <Switch
                label=t!(bring_data)
                hint
                is_on
                on_change=move |is_on| data_choice.choice.set(Some(is_on))
            />
        </When>
    }
}
