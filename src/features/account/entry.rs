//! Signing in, creating an account, and resetting a password.

use freecell_account_client::{AccountClient, Task};
use freecell_play::Owner;
use leptos::prelude::*;

use super::Account;
use super::form::{Field, Form, FormEnd, NEW_PASSWORD, PASSWORD, PasswordField, Tasks, USERNAME};
use super::home::KeepStatistics;
use crate::components::{Button, Switch};
use crate::platform::element::FormValues;
use crate::platform::ledger;
use crate::state::AppState;

const CODE: &str = "recovery-code";

#[derive(Clone, Copy)]
enum Page {
    SignIn,
    Create,
    Recover,
}

/// What stays when the player goes from one form to another.
#[derive(Clone, Copy)]
struct Draft {
    tasks: Tasks,
    page: RwSignal<Page>,
    username: RwSignal<String>,
    password: RwSignal<String>,
    has_data: Signal<bool>,
    brings_data: RwSignal<bool>,
}

impl Draft {
    fn go_to(self, page: Page) {
        self.tasks.news.set(None);
        self.page.set(page);
    }
}

#[component]
pub fn Entry(has_session_ended: bool) -> impl IntoView {
    let has_games = AccountClient::has_data_to_bring(&AppState::get().read());
    let has_statistics = LocalResource::new(|| async {
        ledger::read(&Owner::default().ledger()).await.is_ok_and(|lines| !lines.is_empty())
    });
    let draft = Draft {
        tasks: Tasks::get(),
        page: RwSignal::new(Page::SignIn),
        username: RwSignal::new(Account::get().read().username().to_owned()),
        password: RwSignal::default(),
        has_data: Signal::derive(move || {
            !has_session_ended && (has_games || has_statistics.get() == Some(true))
        }),
        brings_data: RwSignal::new(true),
    };
    let form = move || match draft.page.get() {
        Page::SignIn => view! { <SignIn draft has_session_ended /> }.into_any(),
        Page::Create => view! { <Create draft /> }.into_any(),
        Page::Recover => view! { <Recover draft /> }.into_any(),
    };
    view! { <div class="form">{form} {has_session_ended.then(|| view! {
        <WithoutSigningIn /> })}</div>
    }
}

#[component]
fn SignIn(draft: Draft, has_session_ended: bool) -> impl IntoView {
    let about = if has_session_ended {
        "You were signed out from another device, or after a long time away, or the account was \
         deleted. Your games are safe in this browser."
    } else {
        "Your game is saved in this browser. An account is optional: it carries your game and \
         settings between devices."
    };
    let on_submit = move |form: FormValues| {
        let (username, password) = (form.get(USERNAME), form.get(PASSWORD));
        draft.tasks.run(Task::SignIn { username, password, brings_data: draft.brings_data.get() });
    };
    view! {
        <Form on_submit>
            <p class="advice">{about}</p>
            <Field label="Username" name=USERNAME value=draft.username />
            <PasswordField label="Password" name=PASSWORD value=draft.password />
            <BringData draft />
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
            brings_data: draft.brings_data.get(),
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
            <BringData draft />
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
            brings_data: draft.brings_data.get(),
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
            <BringData draft />
            <FormEnd>
                <Button label="Back" on_press=move || draft.go_to(Page::SignIn) />
                <button class="button primary">"Reset password"</button>
            </FormEnd>
        </Form>
    }
}

#[component]
fn BringData(draft: Draft) -> impl IntoView {
    view! {
        <Show when=move || draft.has_data.get()>
            <Switch
                label="The games and settings here are mine"
                hint="Switch it off on someone else’s device."
                is_on=draft.brings_data
                on_change=move |is_on| draft.brings_data.set(is_on)
            />
        </Show>
    }
}

/// An account that has been deleted elsewhere cannot sign in again to reach its games here.
#[component]
fn WithoutSigningIn() -> impl IntoView {
    let tasks = Tasks::get();
    view! {
        <div class="form apart">
            <p class="hint">"If you do not sign in now, neither of these loses a game."</p>
            <div class="account-actions">
                <Button
                    label="Hide my games until I sign in"
                    on_press=move || tasks.run(Task::HideGames)
                />
                <Button
                    label="Play on without an account"
                    on_press=move || tasks.run(Task::LeaveAccount)
                />
            </div>
        </div>
    }
}
