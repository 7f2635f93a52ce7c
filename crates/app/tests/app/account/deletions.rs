//! What a deleted account leaves in a browser stays within reach, and goes to nobody else unasked.

use freecell_app::account::{AccountCommand, Task, TaskError};
use freecell_app::{Alert, Command, Store, StoreError};

use super::in_step;
use crate::support::{AccountServer, SIGN_OUT, Tab, claim, create, delete, sign_in};

/// A device of Ann's with a game, a nickname and a line, whose account another has deleted.
fn deleted_elsewhere() -> (AccountServer, Tab) {
    let (server, mut first, mut second) = in_step();
    second.send(Command::SetNickname("Ann".into()));
    second.play("2b");
    first.complete(delete(false)).unwrap();
    second.sync();
    (server, second)
}

fn has_anns_data(page: &Tab) -> bool {
    page.boards().contains(&"ms1 1a 2b".into()) && page.statistics().len() == 1
}

fn settle(page: &mut Tab, keeps_data: bool) {
    assert!(page.has_left_games());
    page.complete(claim(" Ann", keeps_data)).unwrap();
}

#[test]
fn a_new_account_of_the_same_name_takes_it_all() {
    let (server, mut page) = deleted_elsewhere();
    page.create("Ann ");
    page.sync();
    assert!(has_anns_data(&page) && !page.has_left_games());
    assert_eq!(server.boards("Ann "), ["ms1 1a 2b"]);
    assert_eq!(server.settings("Ann ")["name"], "Ann");
}

#[test]
fn one_of_another_name_takes_it_only_when_told_at_once_or_later() {
    for brings_data in [true, false] {
        let (_, mut page) = deleted_elsewhere();
        assert!(page.account().is_account_gone() && !page.brings_by_default("annie"));
        page.complete(create("annie", brings_data)).unwrap();
        if !brings_data {
            assert!(page.is_fresh());
            page.reopen();
            settle(&mut page, true);
        }
        assert!(has_anns_data(&page) && !page.has_left_games());
    }
}

#[test]
fn games_that_were_hidden_before_the_deletion_can_be_kept_or_removed() {
    for keeps_data in [true, false] {
        let (_, mut first, mut second) = in_step();
        second.play("2b");
        second.complete(SIGN_OUT).unwrap();
        assert!(!second.has_left_games());
        first.complete(delete(false)).unwrap();
        settle(&mut second, keeps_data);
        assert_eq!([has_anns_data(&second), !second.is_fresh()], [keeps_data; 2]);
        assert_eq!(second.brings_by_default("bob"), !keeps_data);
        assert_eq!(second.browser.local.keys("freecell@"), [""; 0]);
    }
}

#[test]
fn the_games_of_an_account_that_may_still_exist_are_not_handed_over() {
    let (_, mut page, _) = in_step();
    page.complete(SIGN_OUT).unwrap();
    for is_offline in [false, true] {
        page.browser.is_offline.set(is_offline);
        assert!(!page.has_left_games());
        assert_eq!(page.complete(claim("ann", true)), Err(TaskError::NoLeftGames));
    }
    page.send(AccountCommand::LookForLeftGames { has_accounts: false });
    assert!(page.account().has_left_games(&page));
}

#[test]
fn games_that_storage_has_no_room_to_move_are_offered_again() {
    let (_, mut page) = deleted_elsewhere();
    page.complete(Task::HideGames).unwrap();
    assert!(page.has_left_games());
    page.browser.local.refuse(Some(StoreError::Full));
    let result = page.complete(claim("ann", true));
    assert_eq!(result, Err(TaskError::GamesNotMoved(StoreError::Full)));
    page.browser.local.refuse(None);
    settle(&mut page, true);
    assert!(has_anns_data(&page));
}

#[test]
fn what_was_kept_at_a_deletion_follows_only_the_same_name_by_default() {
    let (server, mut page, _) = in_step();
    page.send(Command::SetNickname("Ann".into()));
    page.complete(delete(true)).unwrap();
    page.reopen();
    assert!(page.account().is_data_claimed(&page));
    page.create("bob");
    page.sync();
    assert!(page.is_fresh() && server.boards("bob").is_empty());
    assert!(server.settings("bob").is_empty());

    page.complete(SIGN_OUT).unwrap();
    page.create("ann");
    assert_eq!((page.boards(), page.nickname()), (vec!["ms1 1a".into()], "Ann"));
    page.complete(SIGN_OUT).unwrap();
    assert!(page.is_fresh() && page.brings_by_default("bob"));
    page.complete(sign_in("bob", true)).unwrap();
    assert!(page.is_fresh());
}

#[test]
fn a_line_that_an_unfinished_reset_has_spared_moves_too() {
    let (_, mut page) = deleted_elsewhere();
    page.browser.record(vec![page.account().owner().unsent_ledger()], "spared");
    page.complete(Task::LeaveAccount).unwrap();
    assert!(page.statistics().contains("spared"));
}

#[test]
fn only_its_name_claims_or_removes_them() {
    let (_, mut page) = deleted_elsewhere();
    page.complete(Task::HideGames).unwrap();
    assert!(page.has_left_games());
    for task in [claim("", true), claim("bob", true), claim("an", false)] {
        assert_eq!(page.complete(task), Err(TaskError::NoLeftGames));
        assert!(page.is_fresh());
    }
    settle(&mut page, true);
    assert!(has_anns_data(&page));
}

#[test]
fn other_devices_are_told_of_the_deletion_even_after_their_session_has_ended() {
    assert_eq!(deleted_elsewhere().1.alerts(), [Alert::AccountGone]);

    let (_, mut first, mut second) = in_step();
    first.complete(Task::SignOut { everywhere: true }).unwrap();
    second.sync();
    assert_eq!(second.alerts(), [Alert::SessionEnded]);
    first.complete(sign_in("ann", true)).unwrap();
    first.complete(delete(false)).unwrap();
    second.sync();
    assert_eq!(second.alerts(), [Alert::AccountGone]);
}
