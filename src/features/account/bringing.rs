//! Whether the open data goes into the account that the player is about to enter.

use freecell_account_client::AccountClient;
use freecell_play::Owner;
use leptos::prelude::*;

use super::Account;
use crate::features::controls::Switch;
use crate::platform::ledger;
use crate::state::AppState;
use crate::wording::t;

#[derive(Clone, Copy)]
pub struct Bringing {
    state: AppState,
    account: Account,
    username: RwSignal<String>,
    /// `None` until the player has used the switch.
    choice: RwSignal<Option<bool>>,
    has_data: Signal<bool>,
}

impl Bringing {
    /// `username` is what the player has typed so far.
    pub fn new(username: RwSignal<String>) -> Bringing {
        let (state, account) = (AppState::get(), Account::get());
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
        Bringing { state, account, username, choice: RwSignal::default(), has_data }
    }

    pub fn is_on_for(self, username: &str) -> bool {
        let by_default = || self.account.read().brings_by_default(&self.state.read(), username);
        self.choice.get().unwrap_or_else(by_default)
    }
}

#[component]
pub fn BringData(bringing: Bringing) -> impl IntoView {
    let hint = match bringing.account.read().is_data_claimed(&bringing.state.read()) {
        true => t!(bring_claimed_data_hint),
        false => t!(bring_data_hint),
    };
    let is_on = Signal::derive(move || bringing.is_on_for(&bringing.username.read()));
    view! {
        <Show when=move || bringing.has_data.get()>
            <Switch
                label=t!(bring_data)
                hint
                is_on
                on_change=move |is_on| bringing.choice.set(Some(is_on))
            />
        </Show>
    }
}
