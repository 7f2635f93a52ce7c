//! Signing in, creating an account, and resetting a password.

use freecell_app::account::Task;
use leptos::prelude::*;

use super::bring_data::{BringData, DataChoice};
use super::form::{Field, Form, FormEnd, NEW_PASSWORD, PASSWORD, PasswordField, Tasks, USERNAME};
use super::home::KeepStatistics;
use super::left_games::LeftGames;
use crate::platform::element::FormValues;
use crate::state::Account;
use crate::text::t;
use crate::ui::Button;

const CODE: &str = "recovery-code";

#[derive(Clone, Copy)]
enum Page {
    SignIn,
    Create,
    Recover,
}

/// What has become of the session of the account whose data is open.
#[derive(Clone, Copy, PartialEq)]
pub enum Session {
    None,
    Ended,
    AccountGone,
}

/// What stays when the player goes from one form to another.
#[derive(Clone, Copy)]
struct Draft {
    tasks: Tasks,
    page: RwSignal<Page>,
    username: RwSignal<String>,
    password: RwSignal<String>,
    data_choice: DataChoice,
}

impl Draft {
    fn go_to(self, page: Page) {
        self.tasks.message.set(None);
        self.page.set(page);
    }
}

#[component]
pub fn Entry(session: Session) -> impl IntoView {
    let username = RwSignal::new(Account::get().read().username().to_owned());
    let draft = Draft {
        tasks: Tasks::get(),
        page: RwSignal::new(Page::SignIn),
        username,
        password: RwSignal::default(),
        data_choice: DataChoice::new(username),
    };
    let form = move || match draft.page.get() {
        Page::SignIn => view! { <SignIn draft session /> }.into_any(),
        Page::Create => view! { <Create draft /> }.into_any(),
        Page::Recover => view! { <Recover draft /> }.into_any(),
    };
    view! {
        <div class="form">
            {form}
            {(session != Session::None).then(|| view! { <WithoutSigningIn session /> })}
            <LeftGames />
        </div>
    }
}

#[component]
fn SignIn(draft: Draft, session: Session) -> impl IntoView {
    let about = match session {
        Session::None => t!(about_accounts),
        Session::Ended => t!(about_ended_session),
        Session::AccountGone => t!(about_gone_account),
    };
    let on_submit = move |form: FormValues| {
        let (username, password) = (form.get(USERNAME), form.get(PASSWORD));
        let brings_data = draft.data_choice.is_on_for(&username);
        draft.tasks.run(Task::SignIn { username, password, brings_data });
    };
    view! {
        <Form on_submit>
            <p class="advice">{about}</p>
            <Field label=t!(username) name=USERNAME value=draft.username />
            <PasswordField label=t!(password) name=PASSWORD value=draft.password />
            <BringData data_choice=draft.data_choice />
            <FormEnd>
                <Button label=t!(create_account) on_press=move || draft.go_to(Page::Create) />
                <button class="button primary">{t!(sign_in)}</button>
            </FormEnd>
            <Button
                class="link"
                label=t!(forgot_password)
                on_press=move || draft.go_to(Page::Recover)
            />
        </Form>
    }
}

#[component]
fn Create(draft: Draft) -> impl IntoView {
    let keeps_statistics = RwSignal::new(true);
    let on_submit = move |form: FormValues| {
        draft.tasks.run(Task::Create {
            username: form.get(USERNAME),
            password: form.get(NEW_PASSWORD),
            keeps_statistics: keeps_statistics.get(),
            brings_data: draft.data_choice.is_on_for(&form.get(USERNAME)),
        });
    };
    view! {
        <Form on_submit>
            <h3>{t!(create_title)}</h3>
            <p class="advice">
                {t!(about_creating)}
            </p>
            <Field label=t!(username) name=USERNAME value=draft.username />
            <PasswordField label=t!(password) name=NEW_PASSWORD value=draft.password />
            <KeepStatistics
                is_on=keeps_statistics
                on_change=move |is_on| keeps_statistics.set(is_on)
            />
            <BringData data_choice=draft.data_choice />
            <FormEnd>
                <Button label=t!(back) on_press=move || draft.go_to(Page::SignIn) />
                <button class="button primary">{t!(create_account)}</button>
            </FormEnd>
        </Form>
    }
}

#[component]
fn Recover(draft: Draft) -> impl IntoView {
    let on_submit = move |form: FormValues| {
        let task = Task::Recover {
            username: form.get(USERNAME),
            code: form.get(CODE),
            new_password: form.get(NEW_PASSWORD),
            brings_data: draft.data_choice.is_on_for(&form.get(USERNAME)),
        };
        draft.tasks.run_then(task, |_| Some(t!(password_was_reset)));
    };
    view! {
        <Form on_submit>
            <h3>{t!(reset_title)}</h3>
            <p class="advice">
                {t!(about_resetting)}
            </p>
            <Field label=t!(username) name=USERNAME value=draft.username />
            <Field label=t!(recovery_code) name=CODE autocomplete="off" />
            <PasswordField label=t!(new_password) name=NEW_PASSWORD />
            <BringData data_choice=draft.data_choice />
            <FormEnd>
                <Button label=t!(back) on_press=move || draft.go_to(Page::SignIn) />
                <button class="button primary">{t!(reset_password)}</button>
            </FormEnd>
        </Form>
    }
}

#[component]
fn WithoutSigningIn(session: Session) -> impl IntoView {
    let tasks = Tasks::get();
    let hide = match session {
        Session::AccountGone => t!(put_games_aside),
        _ => t!(hide_games),
    };
    view! {
        <div class="form apart">
            <p class="hint">{t!(without_signing_in)}</p>
            <div class="account-actions">
                <Button label=hide on_press=move || tasks.run_at_once(Task::HideGames) />
                <Button
                    label=t!(play_without_account)
                    on_press=move || tasks.run(Task::LeaveAccount)
                />
            </div>
        </div>
    }
}
