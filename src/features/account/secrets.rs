//! The changes that ask for the password again.

use freecell_app::account::Task;
use leptos::prelude::*;

use super::form::{Form, FormEnd, NEW_PASSWORD, PASSWORD, PasswordField, Tasks, USERNAME};
use crate::platform::element::FormValues;
use crate::state::Account;
use crate::text::t;
use crate::ui::{Button, Switch};

#[component]
pub fn ChangePassword(on_back: Callback<()>) -> impl IntoView {
    let tasks = Tasks::get();
    let on_submit = move |form: FormValues| {
        let task = Task::ChangePassword {
            password: form.get(PASSWORD),
            new_password: form.get(NEW_PASSWORD),
        };
        tasks.run_then(task, move |_| {
            // The form has gone if the old session's end was noticed first.
            on_back.try_run(());
            Some(t!(password_was_changed))
        });
    };
    view! {
        <Form on_submit>
            <Opening title=t!(change_password) about=t!(about_changing) />
            <PasswordField label=t!(current_password) name=PASSWORD />
            <PasswordField label=t!(new_password) name=NEW_PASSWORD />
            <FormEnd>
                <Button label=t!(back) on_press=on_back />
                <button class="button primary">{t!(change_password)}</button>
            </FormEnd>
        </Form>
    }
}

#[component]
pub fn RenewCode(on_back: Callback<()>) -> impl IntoView {
    let tasks = Tasks::get();
    let on_submit =
        move |form: FormValues| tasks.run(Task::RenewCode { password: form.get(PASSWORD) });
    view! {
        <Form on_submit>
            <Opening title=t!(new_code) about=t!(about_new_code) />
            <PasswordField label=t!(password) name=PASSWORD />
            <FormEnd>
                <Button label=t!(back) on_press=on_back />
                <button class="button primary">{t!(make_code)}</button>
            </FormEnd>
        </Form>
    }
}

#[component]
pub fn Delete(on_back: Callback<()>) -> impl IntoView {
    let tasks = Tasks::get();
    let keeps_data = RwSignal::new(true);
    let on_submit = move |form: FormValues| {
        tasks.run(Task::Delete { password: form.get(PASSWORD), keeps_data: keeps_data.get() });
    };
    view! {
        <Form on_submit>
            <Opening
                title=t!(delete_account)
                about=t!(about_deleting)
            />
            <PasswordField label=t!(password) name=PASSWORD />
            <Switch
                label=t!(keep_data_here)
                is_on=keeps_data
                on_change=move |is_on| keeps_data.set(is_on)
            />
            <FormEnd>
                <Button label=t!(back) on_press=on_back />
                <button class="button danger">{t!(delete_for_good)}</button>
            </FormEnd>
        </Form>
    }
}

/// The hidden field tells a password manager which account the password is for.
#[component]
fn Opening(title: &'static str, about: &'static str) -> impl IntoView {
    let username = Account::get().read().username().to_owned();
    view! {
        <h3>{title}</h3>
        <p class="advice">{about}</p>
        <input id=USERNAME name=USERNAME autocomplete=USERNAME value=username hidden />
    }
}
