//! The account of a player who is signed in.

use freecell_account_client::{AccountClient, Outcome, Task};
use freecell_play::Command;
use freecell_table::limits::NAME_CHARS;
use leptos::prelude::*;

use super::form::{FormEnd, Tasks};
use super::left_games::AllLeftGames;
use super::secrets::{ChangePassword, Delete, RenewCode};
use super::{Account, words};
use crate::components::{Button, Feedback};
use crate::features::controls::Switch;
use crate::features::words::{GAP, around_gap};
use crate::platform::device;
use crate::state::AppState;
use crate::wording::t;

#[derive(Clone, Copy)]
enum Page {
    Overview,
    ChangePassword,
    RenewCode,
    Delete,
}

#[component]
pub fn Home() -> impl IntoView {
    let (tasks, page) = (Tasks::get(), RwSignal::new(Page::Overview));
    let go_to = Callback::new(move |wanted| {
        tasks.news.set(None);
        page.set(wanted);
    });
    let on_back = Callback::new(move |()| go_to.run(Page::Overview));
    move || match page.get() {
        Page::Overview => view! { <Overview go_to /> }.into_any(),
        Page::ChangePassword => view! { <ChangePassword on_back /> }.into_any(),
        Page::RenewCode => view! { <RenewCode on_back /> }.into_any(),
        Page::Delete => view! { <Delete on_back /> }.into_any(),
    }
}

#[component]
fn Overview(go_to: Callback<Page>) -> impl IntoView {
    let (state, account, tasks) = (AppState::get(), Account::get(), Tasks::get());
    let status = move || account.read().status(&state.read()).map(|status| words::status(&status));
    let is_code_unkept = account.select(AccountClient::is_code_unkept);
    let download = move || {
        tasks.run_then(Task::Export, |outcome| {
            let Outcome::Exported(backup) = outcome else { return None };
            device::download("freecell-account.txt", &backup);
            Some(t!(data_downloaded))
        });
    };
    let (before_name, after_name) = around_gap(&t!(signed_in_as, username = GAP));
    view! {
        <div class="form account-home" aria-busy=move || tasks.is_busy.get().to_string()>
            <div class="who">
                <p>{before_name} <b>{account.select(|client| client.username().to_owned())}</b> {after_name}</p>
                <p class="hint">{status}</p>
            </div>
            <Show when=move || is_code_unkept.get()>
                <p class="error">
                    {t!(code_unkept)}
                </p>
            </Show>
            <div class="field">
                <label for="nickname">{t!(nickname)}</label>
                <input
                    id="nickname"
                    autocomplete="nickname"
                    maxlength=NAME_CHARS
                    prop:value=state.select(|play| play.nickname().to_owned())
                    on:input:target=move |event| state.run(Command::SetNickname(event.target().value()))
                />
            </div>
            <Statistics />
            <FormEnd class="account-actions">
                <Button
                    label=t!(sign_out)
                    on_press=move || tasks.run(Task::SignOut { everywhere: false })
                />
                <Button
                    label=t!(sign_out_everywhere)
                    on_press=move || tasks.run(Task::SignOut { everywhere: true })
                />
                <Button label=t!(change_password) on_press=move || go_to.run(Page::ChangePassword) />
                <Button label=t!(new_code) on_press=move || go_to.run(Page::RenewCode) />
                <Button label=t!(download_data) on_press=download />
                <Button
                    class="button danger"
                    label=t!(delete_account)
                    on_press=move || go_to.run(Page::Delete)
                />
            </FormEnd>
            <AllLeftGames />
        </div>
    }
}

#[component]
fn Statistics() -> impl IntoView {
    let (account, tasks) = (Account::get(), Tasks::get());
    // The switch shows the player's wish while the server is being asked.
    let wish = RwSignal::new(None);
    Effect::new(move |_| (!tasks.is_busy.get()).then(|| wish.set(None)));
    let is_on = Signal::derive(move || wish.get().unwrap_or(account.read().keeps_statistics()));
    let on_change = move |keep| {
        wish.set(Some(keep));
        tasks.run(Task::KeepStatistics(keep));
    };
    let news = account.select(|client| {
        let cause = words::trouble(client.statistics_trouble()?);
        Some(Err(t!(statistics_wait, cause)))
    });
    view! {
        <div class="form">
            <KeepStatistics is_on on_change />
            <Show when=move || news.read().is_some()>
                <Feedback news />
            </Show>
        </div>
    }
}

#[component]
pub fn KeepStatistics(
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <Switch
            label=t!(keep_statistics)
            hint=t!(keep_statistics_hint)
            is_on
            on_change
        />
    }
}
