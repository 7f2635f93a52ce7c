//! The data that accounts which no longer exist have left in this browser.

use freecell_app::account::{LeftGames, Task};
use leptos::prelude::*;

use super::form::Tasks;
use crate::state::{Account, AppState};
use crate::text::{self, t};
use crate::ui::{Button, When};

#[component]
pub fn AllLeftGames() -> impl IntoView {
    let state = AppState::get();
    let account = Account::get();
    let all = Memo::new(move |_| account.read().left_games(&state.read()));
    move || all.get().into_iter().map(|left| view! { <OneAccount left /> }).collect_view()
}

#[component]
fn OneAccount(left: LeftGames) -> impl IntoView {
    let tasks = Tasks::get();
    let is_asking = RwSignal::new(false);
    let owner = StoredValue::new(left.owner);
    let settle = move |keeps_data, message: &'static str| {
        let task = Task::SettleLeftGames { owner: owner.get_value(), keeps_data };
        tasks.run_then(task, move |_| Some(message));
    };
    let keep = move || settle(true, t!(left_games_added));
    let remove = move || settle(false, t!(left_games_removed));
    let (before_name, after_name) = text::around_gap(&t!(left_games, username = text::GAP));
    view! {
        <div class="form apart left-games">
            <p class="hint">
                {before_name} <b>{left.username}</b> {after_name}
            </p>
            <div class="account-actions">
                <Button label=t!(add_left_games) on_press=keep />
                <Button label=t!(remove_left_games) on_press=move || is_asking.set(true) />
            </div>
            <When is=is_asking>
                <p class="hint" role="alert">{t!(no_way_back)}</p>
                <div class="account-actions">
                    <Button label=t!(leave_left_games) on_press=move || is_asking.set(false) />
                    <Button class="button danger" label=t!(remove_for_good) on_press=remove />
                </div>
            </When>
        </div>
    }
}
