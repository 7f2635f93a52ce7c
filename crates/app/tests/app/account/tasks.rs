//! What the player does to an account that stays open.

use freecell_account::Refusal;
use freecell_app::account::{AccountCommand, AccountError, Outcome, Saved, Task, TaskError};
use freecell_app::{Alert, Command, Dialog, Event, Remark, StoreError};

use super::in_step;
use super::visitor;
use crate::support::{AccountServer, PASSWORD, sign_in};

fn refused(cause: Refusal) -> Result<Outcome, TaskError> {
    Err(AccountError::Refused(cause).into())
}

#[test]
fn signing_in_closes_the_dialog_unless_it_fails() {
    let (server, ..) = in_step();
    let mut page = visitor(&server, 3);
    page.send(Command::OpenDialog(Dialog::Account));
    assert_eq!(page.complete(sign_in("bob", true)), refused(Refusal::WrongUsernameOrPassword));
    assert_eq!(page.dialog(), Some(&Dialog::Account));
    page.start(sign_in("ann", true));
    page.answer_one();
    assert_eq!(page.remark(), Some(&Remark::SignedIn { username: "ann".into() }));
    page.answer_all();
    assert_eq!((page.dialog(), page.boards()), (None, vec!["ms1 1a".into()]));
}

#[test]
fn the_server_is_not_asked_if_the_browser_could_not_stay_signed_in() {
    let mut page = visitor(&AccountServer::default(), 1);
    page.browser.local.refuse(Some(StoreError::Blocked));
    page.start(sign_in("ann", true));
    assert!(page.posts.is_empty());
    assert_eq!(page.finished, [Err(TaskError::Storage(StoreError::Blocked))]);
}

#[test]
fn a_recovery_code_is_shown_once_and_a_reload_remembers_that_it_was_not_kept() {
    let mut page = visitor(&AccountServer::default(), 1);
    page.send(Command::OpenDialog(Dialog::Account));
    page.create("ann");
    assert_eq!(
        (page.account().recovery_code(), page.dialog()),
        (Some("C"), Some(&Dialog::Account))
    );
    page.reopen();
    assert_eq!((page.account().recovery_code(), page.account().is_code_unkept()), (None, true));
    page.complete(Task::RenewCode { password: PASSWORD.into() }).unwrap();
    assert_eq!(page.account().recovery_code(), Some("CC"));
    page.send(AccountCommand::CodeKept);
    assert_eq!(page.account().recovery_code(), None);
    page.reopen();
    assert_eq!((page.account().username(), page.account().is_code_unkept()), ("ann", false));
}

#[test]
fn a_device_whose_session_has_ended_plays_on_and_sends_its_game_when_it_signs_in_again() {
    let (server, mut first, mut second) = in_step();
    let change =
        |old: &str| Task::ChangePassword { password: old.into(), new_password: "new".into() };
    assert_eq!(first.complete(change("a guess")), refused(Refusal::WrongPassword));
    first.complete(change(PASSWORD)).unwrap();
    second.play("2b");
    second.sync();
    second.send(Event::Online);
    second.fail_requests();
    assert!(second.account().has_session_ended());
    assert_eq!((second.alerts(), second.saved()), (&[Alert::SessionEnded][..], Saved::Here));

    second.send(Event::Online);
    let late_refusal = second.serve_one();
    let (username, code, new_password) = ("ann".into(), "C".into(), "newer".into());
    second.complete(Task::Recover { username, code, new_password, brings_data: true }).unwrap();
    second.send(late_refusal);
    assert_eq!((second.alerts(), second.account().recovery_code()), (&[][..], Some("CC")));
    assert_eq!((second.saved(), server.boards("ann")), (Saved::InAccount, second.boards()));
}

#[test]
fn the_download_has_the_last_move() {
    let (_, mut page, _) = in_step();
    page.play("2b");
    assert_eq!(page.complete(Task::Export), Ok(Outcome::Exported("ms1 1a 2b".into())));
}

#[test]
fn with_storage_full_moves_reach_the_account_and_no_older_board_replaces_them() {
    let (server, mut page, _) = in_step();
    page.browser.local.refuse(Some(StoreError::Full));
    page.browser.is_offline.set(true);
    page.play("2b");
    let lost = Err(TaskError::MovesWouldBeLost(StoreError::Full));
    assert_eq!(page.complete(Task::SignOut { everywhere: false }), lost);
    page.browser.is_offline.set(false);
    page.sync();
    assert_eq!(page.saved(), Saved::InAccount);
    page.reopen();
    assert!(!page.sync());
    assert_eq!([page.boards(), server.boards("ann")], [["ms1 1a 2b"]; 2]);
}
