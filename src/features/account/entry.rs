//! Signing in, creating an account, and resetting a password.

use freecell_account_client::Task;
use leptos::prelude::*;

use super::Account;
use super::bringing::{BringData, Bringing};
use super::form::{Field, Form, FormEnd, NEW_PASSWORD, PASSWORD, PasswordField, Tasks, USERNAME};
use super::home::KeepStatistics;
use super::left_games::AllLeftGames;
use crate::components::Button;
use crate::platform::element::FormValues;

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
    bringing: Bringing,
}

impl Draft {
    fn go_to(self, page: Page) {
        self.tasks.news.set(None);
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
        bringing: Bringing::new(username),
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
            <AllLeftGames />
        </div>
    }
}

#[component]
fn SignIn(draft: Draft, session: Session) -> impl IntoView {
    let about = match session {
        Session::None => {
            "Your game is saved in this browser. An account is optional: it carries your game and \
             settings between devices."
        }
        Session::Ended => {
            "You were signed out from another device, or after a long time away. Your games are \
             safe in this browser."
        }
        Session::AccountGone => {
            "This account no longer exists. Your games are safe in this browser: take them into \
             another account, or play on without one."
        }
    };
    let on_submit = move |form: FormValues| {
        let (username, password) = (form.get(USERNAME), form.get(PASSWORD));
        let brings_data = draft.bringing.is_on_for(&username);
        draft.tasks.run(Task::SignIn { username, password, brings_data });
    };
    view! {
        <Form on_submit>
            <p class="advice">{about}</p>
            <Field label="Username" name=USERNAME value=draft.username />
            <PasswordField label="Password" name=PASSWORD value=draft.password />
            <BringData bringing=draft.bringing />
            <FormEnd>
                <Button label="Create account" on_press=move || draft.go_to(Page::Create) />
                <button class="button primary">"Sign in"</button>
            </FormEnd>
            <Button
                class="link"
                label="Forgot your password?"
                on_press=move || draft.go_to(Page::Recover)
            />
        </Form>
    }
}

#[component]
fn Create(draft: Draft) -> impl IntoView {
    let keeps_statistics = RwSignal::new(false);
    let on_submit = move |form: FormValues| {
        draft.tasks.run(Task::Create {
            username: form.get(USERNAME),
            password: form.get(NEW_PASSWORD),
            keeps_statistics: keeps_statistics.get(),
            brings_data: draft.bringing.is_on_for(&form.get(USERNAME)),
        });
    };
    view! {
        <Form on_submit>
            <h3>"Create an account"</h3>
            <p class="advice">
                "No e-mail is needed. You get a recovery code, in case you forget the password."
            </p>
            <Field label="Username" name=USERNAME value=draft.username />
            <PasswordField label="Password" name=NEW_PASSWORD value=draft.password />
            <KeepStatistics
                is_on=keeps_statistics
                on_change=move |is_on| keeps_statistics.set(is_on)
            />
            <BringData bringing=draft.bringing />
            <FormEnd>
                <Button label="Back" on_press=move || draft.go_to(Page::SignIn) />
                <button class="button primary">"Create account"</button>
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
            brings_data: draft.bringing.is_on_for(&form.get(USERNAME)),
        };
        draft
            .tasks
            .run_then(task, |_| Some("The password is reset, and the old code no longer works."));
    };
    view! {
        <Form on_submit>
            <h3>"Reset your password"</h3>
            <p class="advice">
                "Your recovery code sets a new password, and signs out every other device."
            </p>
            <Field label="Username" name=USERNAME value=draft.username />
            <Field label="Recovery code" name=CODE autocomplete="off" />
            <PasswordField label="New password" name=NEW_PASSWORD />
            <BringData bringing=draft.bringing />
            <FormEnd>
                <Button label="Back" on_press=move || draft.go_to(Page::SignIn) />
                <button class="button primary">"Reset password"</button>
            </FormEnd>
        </Form>
    }
}

#[component]
fn WithoutSigningIn(session: Session) -> impl IntoView {
    let tasks = Tasks::get();
    let hide = match session {
        Session::AccountGone => "Put my games aside",
        _ => "Hide my games until I sign in",
    };
    view! {
        <div class="form apart">
            <p class="hint">"If you do not sign in now, neither of these loses a game."</p>
            <div class="account-actions">
                <Button label=hide on_press=move || tasks.run(Task::HideGames) />
                <Button
                    label="Play on without an account"
                    on_press=move || tasks.run(Task::LeaveAccount)
                />
            </div>
        </div>
    }
}
