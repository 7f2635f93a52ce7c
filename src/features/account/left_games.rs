//! The data that accounts which no longer exist have left in this browser.

use freecell_app::account::Task;
use leptos::prelude::*;

use super::form::{Field, Tasks};
use crate::state::{Account, AppState};
use crate::text::t;
use crate::ui::{Button, When};

#[component]
pub fn LeftGames() -> impl IntoView {
    let state = AppState::get();
    let account = Account::get();
    view! {
        <When is=move || account.read().has_left_games(&state.read())>
            <Claim />
        </When>
    }
}

#[component]
fn Claim() -> impl IntoView {
    let tasks = Tasks::get();
    let username = RwSignal::new(String::new());
    let is_asking = RwSignal::new(false);
    let settle = move |keeps_data, message: &'static str| {
        is_asking.set(false);
        let task = Task::SettleLeftGames { username: username.get(), keeps_data };
        tasks.run_then(task, move |_| Some(message));
    };
    let keep = move || settle(true, t!(left_games_added));
    let remove = move || settle(false, t!(left_games_removed));
    view! {
        <div class="form apart left-games">
            <p class="hint">{t!(left_games)}</p>
            <Field
                label=t!(deleted_account_name)
                name="deleted-account"
                autocomplete="off"
                value=username
            />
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
