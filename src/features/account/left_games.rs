//! The data that accounts which no longer exist have left in this browser.

use freecell_account_client::{LeftGames, Task};
use leptos::prelude::*;

use super::Account;
use super::form::Tasks;
use crate::components::Button;
use crate::state::AppState;

#[component]
pub fn AllLeftGames() -> impl IntoView {
    let (state, account) = (AppState::get(), Account::get());
    let all = Memo::new(move |_| account.read().left_games(&state.read()));
    move || all.get().into_iter().map(|left| view! { <OneAccount left /> }).collect_view()
}

#[component]
fn OneAccount(left: LeftGames) -> impl IntoView {
    let (tasks, is_asking) = (Tasks::get(), RwSignal::new(false));
    let owner = StoredValue::new(left.owner);
    let settle = move |keeps_data, news: &'static str| {
        let task = Task::SettleLeftGames { owner: owner.get_value(), keeps_data };
        tasks.run_then(task, move |_| Some(news));
    };
    let keep = move || settle(true, "They are now in Recent games and Statistics.");
    let remove = move || settle(false, "They are removed.");
    view! {
        <div class="form apart left-games">
            <p class="hint">
                "The account " <b>{left.username}</b>
                " no longer exists. Its games and statistics are still in this browser."
            </p>
            <div class="account-actions">
                <Button label="Add them to mine" on_press=keep />
                <Button label="Remove them" on_press=move || is_asking.set(true) />
            </div>
            <Show when=move || is_asking.get()>
                <p class="hint" role="alert">"Nothing can bring them back."</p>
                <div class="account-actions">
                    <Button label="Leave them" on_press=move || is_asking.set(false) />
                    <Button class="button danger" label="Remove for good" on_press=remove />
                </div>
            </Show>
        </div>
    }
}
