//! The changes that ask for the password again.

use freecell_account::{ChangePassword, RenewCode};

use super::form::{NEW_PASSWORD, PASSWORD, Tasks, dial_switch, known_username, submit};
use crate::account::Account;
use crate::account::api::call;
use crate::ui::{Dial, Message, Tag, button, paragraph, tag};

fn opening(account: Account, form: Tag, title: &str, about: &str, label: &str) -> Tag {
    form.child(tag("h3").text(title))
        .child(paragraph("advice", about))
        .child(known_username(&account.read().record.username))
        .child(PASSWORD.secret(label, Message::new()))
}

pub fn change_password(account: Account, tasks: Tasks, back: impl Fn() + Copy + 'static) -> Tag {
    let form = tasks.form(move || {
        let change =
            ChangePassword { password: PASSWORD.value(), new_password: NEW_PASSWORD.value() };
        async move {
            call(&account.tag(), &change).await?;
            back();
            Ok("The password is changed.".to_owned())
        }
    });
    let about = "Every other device will be signed out.";
    opening(account, form, "Change password", about, "Current password")
        .child(NEW_PASSWORD.secret("New password", Message::new()))
        .child(tasks.footer([button("Back", back)], submit("Change password")))
}

pub fn renew_code(account: Account, tasks: Tasks, back: impl Fn() + 'static) -> Tag {
    let form = tasks.form(move || {
        let (tag, request) = (account.tag(), RenewCode { password: PASSWORD.value() });
        async move {
            let code = call(&tag, &request).await?;
            account.change_if_open(&tag, |link| link.show_code(code));
            Ok(String::new())
        }
    });
    opening(account, form, "New recovery code", "The old one will stop working.", "Password")
        .child(tasks.footer([button("Back", back)], submit("Make a new code")))
}

pub fn delete(account: Account, tasks: Tasks, back: impl Fn() + 'static) -> Tag {
    let keeps = Dial::new(1);
    let form = tasks.form(move || {
        let deletion = account.delete(PASSWORD.value(), keeps.get() == 1);
        async move {
            deletion.await?;
            account.close_dialog("Your account is deleted.");
            Ok(String::new())
        }
    });
    let about = "All that the server keeps for you is erased. This cannot be undone.";
    let erase = tag("button").class("button danger").text("Delete for good");
    opening(account, form, "Delete my account", about, "Password")
        .child(dial_switch("Keep my games and statistics in this browser", "", keeps))
        .child(tasks.footer([button("Back", back)], erase))
}
