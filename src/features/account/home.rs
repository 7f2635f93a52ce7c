//! The account of a player who is signed in.

use freecell_app::Command;
use freecell_app::account::{AccountClient, Outcome, Task};
use freecell_table::limits::NAME_CHARS;
use leptos::prelude::*;

use super::form::{FormEnd, Tasks, needs_https};
use super::left_games::LeftGames;
use super::secrets::{ChangePassword, Delete, RenewCode};
use super::words;
use crate::platform::device;
use crate::state::{Account, AppState};
use crate::text::{GAP, around_gap, t};
use crate::ui::{Button, Feedback, Switch, When};

#[derive(Clone, Copy)]
enum Page {
    Overview,
    ChangePassword,
    RenewCode,
    Delete,
}

#[component]
pub fn Home() -> impl IntoView {
    let tasks = Tasks::get();
    let page = RwSignal::new(Page::Overview);
    let needs_https = needs_https();
    let go_to = Callback::new(move |wanted| {
        if needs_https.get() && !matches!(wanted, Page::Overview) {
            tasks.message.set(Some(Err(t!(refused_needs_https).to_owned())));
        } else {
            tasks.message.set(None);
            page.set(wanted);
        }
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
    let state = AppState::get();
    let account = Account::get();
    let tasks = Tasks::get();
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
            <When is=is_code_unkept>
                <p class="error">
                    {t!(code_unkept)}
                </p>
            </When>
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
                    on_press=move || tasks.run_at_once(Task::SignOut { everywhere: false })
                />
                <Button
                    label=t!(sign_out_everywhere)
                    on_press=move || tasks.run_at_once(Task::SignOut { everywhere: true })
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
            <LeftGames />
        </div>
    }
}

#[component]
fn Statistics() -> impl IntoView {
    let account = Account::get();
    let tasks = Tasks::get();
    // The switch shows what the player chose while the server is being asked.
    let chosen = RwSignal::new(None);
    Effect::new(move || {
        if !tasks.is_busy.get() {
            chosen.set(None);
        }
    });
    let is_on = Signal::derive(move || chosen.get().unwrap_or(account.read().keeps_statistics()));
    let on_change = move |keep| {
        chosen.set(Some(keep));
        tasks.run(Task::KeepStatistics(keep));
    };
    let message = account.select(|client| {
        let cause = words::account_error(client.statistics_error()?);
        Some(Err(t!(statistics_wait, cause)))
    });
    view! {
        <div class="form">
            <KeepStatistics is_on on_change />
            <When is=move || message.read().is_some()>
                <Feedback message />
            </When>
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
