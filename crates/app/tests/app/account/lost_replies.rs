//! A change to an account that has worked, though its reply never came.

use freecell_account::Refusal;
use freecell_app::account::{AccountError, Change, Outcome, Task, TaskError};
use freecell_app::{Command, Dialog, Event};

use super::in_step;
use super::visitor;
use crate::support::{AccountServer, PASSWORD, Tab, create, delete, sign_in};

const DONE: [Result<Outcome, TaskError>; 1] = [Ok(Outcome::Done)];

fn reset(new_password: &str) -> Task {
    let (username, code) = ("ann".into(), "C".into());
    Task::Recover { username, code, new_password: new_password.into(), brings_data: true }
}

fn start_and_lose_reply(page: &mut Tab, task: Task) {
    page.finished.clear();
    page.start(task);
    page.lose_reply();
}

/// A new device on which Ann's reset has worked, and the connection has then gone.
fn cut_off_after_reset() -> (AccountServer, Tab) {
    let (server, ..) = in_step();
    let mut page = visitor(&server, 3);
    start_and_lose_reply(&mut page, reset("new"));
    page.fail_requests();
    assert_eq!(page.finished, [Err(TaskError::Unconfirmed(Change::PasswordReset))]);
    page.reopen();
    (server, page)
}

#[test]
fn a_reset_or_a_new_account_ends_signed_in_with_a_code_that_works() {
    for (task, username) in [(reset("new"), "ann"), (create("bob", true), "bob")] {
        let (server, ..) = in_step();
        let mut page = visitor(&server, 3);
        start_and_lose_reply(&mut page, task);
        page.answer_all();
        assert_eq!((&page.finished[..], page.account().username()), (&DONE[..], username));
        assert_eq!(page.account().recovery_code(), Some(&*server.code(username)));
    }
}

#[test]
fn a_reset_that_never_arrived_is_not_said_to_have_worked() {
    let (server, ..) = in_step();
    let mut page = visitor(&server, 3);
    page.start(reset("new"));
    let (ticket, _) = page.posts.pop_front().unwrap();
    page.send(Event::Posted(ticket, None));
    page.answer_all();
    assert_eq!(page.finished, [Err(AccountError::Unreachable.into())]);
    assert_eq!((page.account().has_account(), &*server.code("ann")), (false, "C"));
}

#[test]
fn the_same_reset_again_gives_a_code_though_the_old_one_is_spent() {
    let (server, mut page) = cut_off_after_reset();
    page.complete(reset("new")).unwrap();
    assert_eq!(page.account().recovery_code(), Some(&*server.code("ann")));
}

#[test]
fn any_other_way_in_tells_of_the_reset_or_of_the_missing_code() {
    let (_, mut page) = cut_off_after_reset();
    for (task, cause) in [
        (reset("another"), Refusal::WrongUsernameOrCode),
        (sign_in("ann", true), Refusal::WrongUsernameOrPassword),
    ] {
        let error = AccountError::Refused(cause);
        assert_eq!(page.complete(task), Err(TaskError::PerhapsReset(error)));
    }
    page.send(Command::OpenDialog(Dialog::Account));
    let (username, password) = ("ann".into(), "new".into());
    page.complete(Task::SignIn { username, password, brings_data: true }).unwrap();
    assert_eq!((page.account().is_code_unkept(), page.dialog()), (true, Some(&Dialog::Account)));
}

#[test]
fn a_code_that_is_lost_twice_is_asked_for_in_the_account() {
    let (server, ..) = in_step();
    let mut page = visitor(&server, 3);
    start_and_lose_reply(&mut page, reset("new"));
    page.answer_one();
    page.lose_reply();
    assert_eq!(page.finished, [Err(TaskError::NoCode(AccountError::Unreachable))]);
    assert!(page.account().has_account() && page.account().is_code_unkept());
}

#[test]
fn a_new_code_that_never_came_is_remembered() {
    let (_, _, mut page) = in_step();
    page.complete(Task::RenewCode { password: "a guess".into() }).unwrap_err();
    assert!(!page.account().is_code_unkept());
    start_and_lose_reply(&mut page, Task::RenewCode { password: PASSWORD.into() });
    assert_eq!(page.finished, [Err(TaskError::Unconfirmed(Change::CodeReplaced))]);
    page.reopen();
    assert!(page.account().is_code_unkept());
}

#[test]
fn a_change_of_password_keeps_this_device_signed_in() {
    let (server, mut page, _) = in_step();
    let task = Task::ChangePassword { password: PASSWORD.into(), new_password: "new".into() };
    start_and_lose_reply(&mut page, task);
    page.play("2b");
    page.sync();
    assert_eq!((&page.finished[..], server.boards("ann")), (&DONE[..], page.boards()));
}

#[test]
fn a_deletion_is_finished_in_the_browser() {
    let (_, mut page, _) = in_step();
    page.finished.clear();
    page.start(delete(false));
    page.answer_one();
    page.lose_reply();
    page.answer_all();
    assert!(page.finished == DONE && page.is_fresh() && !page.account().has_account());
}
