//! Merging ledgers with the account's.

use freecell_app::account::{AccountError, Task, TaskError};
use freecell_app::{Command, Event, LedgerError};

use super::signed_in;
use super::visitor;
use crate::support::{AccountServer, Tab};

/// Two devices of an account that keeps five lines.
pub fn sharing() -> (AccountServer, Tab, Tab) {
    let server = AccountServer::default();
    let mut first = visitor(&server, 1);
    first.record(0..5);
    first.create("ann");
    first.complete(Task::KeepStatistics(true)).unwrap();
    let mut second = signed_in(&server, 2);
    second.sync();
    assert_eq!((second.statistics().len(), second.account().keeps_statistics()), (5, true));
    (server, first, second)
}

#[test]
fn they_stay_in_each_browser_with_the_switch_off_and_merge_exactly_with_it_on() {
    let server = AccountServer::default();
    let mut first = visitor(&server, 1);
    first.create("ann");
    let mut second = signed_in(&server, 2);
    first.record(0..1_500);
    second.record(1_200..2_300);
    assert!(!first.sync() && !second.sync() && server.facts("ann").is_empty());

    first.complete(Task::KeepStatistics(true)).unwrap();
    assert_eq!(server.facts("ann").len(), 1_500);
    let version = second.statistics_version();
    second.sync();
    assert_ne!(second.statistics_version(), version);

    // The first has not asked since, so it takes the lines before the account drops them.
    first.complete(Task::KeepStatistics(false)).unwrap();
    first.record(9_000..9_001);
    assert!(!first.sync() && !second.sync() && server.facts("ann").is_empty());
    assert_eq!([first.statistics().len(), second.statistics().len()], [2_301, 2_300]);
    second.complete(Task::KeepStatistics(true)).unwrap();
    assert_eq!(server.facts("ann").len(), 2_300);
}

#[test]
fn a_reset_reaches_every_device_but_spares_what_the_account_never_had() {
    let (_, mut first, mut second) = sharing();
    second.browser.is_offline.set(true);
    assert_eq!(second.complete(Task::EraseStatistics), Err(AccountError::Unreachable.into()));
    second.record(5..6);
    first.complete(Task::EraseStatistics).unwrap();
    assert_eq!([first.statistics().len(), second.statistics().len()], [0, 6]);
    second.browser.is_offline.set(false);
    assert!(!second.sync() && !first.sync());
    for page in [first, second] {
        assert_eq!(Vec::from_iter(page.statistics()), ["line 5"]);
    }
}

#[test]
fn with_the_switch_off_a_reset_needs_no_connection_and_stays_here() {
    let (_, mut first, mut second) = sharing();
    first.complete(Task::KeepStatistics(false)).unwrap();
    first.browser.is_offline.set(true);
    first.complete(Task::EraseStatistics).unwrap();
    second.sync();
    assert_eq!([first.statistics().len(), second.statistics().len()], [0, 5]);
}

#[test]
fn lines_wait_through_a_lost_reply_and_a_ledger_that_fails() {
    let (server, mut first, _) = sharing();
    first.record(5..8);
    first.send(Event::Online);
    first.answer_one();
    first.fail_requests();
    assert_eq!(first.account().statistics_error(), Some(&AccountError::Unreachable));

    let error = LedgerError("The disk is full.".into());
    first.browser.ledger_error.replace(Some(error.clone()));
    first.sync();
    assert_eq!(first.account().statistics_error(), Some(&AccountError::Ledger(error)));
    first.browser.ledger_error.take();
    first.sync();
    assert_eq!((first.account().statistics_error(), server.facts("ann").len()), (None, 8));
}

#[test]
fn a_task_waits_for_a_merge_that_is_under_way() {
    let (_, mut first, mut second) = sharing();
    first.record(5..6);
    first.send(Event::Online);
    first.answer_one();
    let late = first.serve_one();
    second.record(6..7);
    second.sync();
    first.start(Task::KeepStatistics(false));
    first.answer_all();
    assert_eq!(first.finished, []);
    first.send(late);
    first.answer_all();
    assert_eq!((first.finished.len(), first.statistics().len()), (1, 7));
}

#[test]
fn statistics_that_cannot_be_moved_stay_where_they_were() {
    let mut page = visitor(&AccountServer::default(), 1);
    page.record(0..3);
    let error = LedgerError("The disk is full.".into());
    page.browser.ledger_error.replace(Some(error.clone()));
    let (username, password) = ("ann".to_owned(), String::new());
    let create = Task::Create { username, password, keeps_statistics: true, brings_data: true };
    assert_eq!(page.complete(create), Err(TaskError::StatisticsNotBrought(error.clone())));
    assert!(page.account().has_account() && page.statistics().is_empty());
    assert_eq!(page.complete(Task::LeaveAccount), Err(TaskError::StatisticsLeft(error)));
    assert_eq!((page.account().has_account(), page.statistics().len()), (false, 3));
}

#[test]
fn the_sign_claims_only_the_game_while_the_account_lacks_statistics_or_settings() {
    let ways: [fn(&mut Tab); 3] = [
        |page| assert!(page.complete(Task::KeepStatistics(false)).is_ok()),
        |page| page.send(Command::SetNickname("Ann".into())),
        |page| {
            page.record(5..6);
            page.send(Event::Online);
            page.answer_one();
            page.fail_requests();
        },
    ];
    for way in ways {
        let (_, mut page, _) = sharing();
        assert!(!page.status().lacks_other_data);
        way(&mut page);
        assert!(page.status().lacks_other_data);
    }
}
