//! A server that goes back to a backup. Its counts then come round again.

use freecell_app::account::{Saved, Task};
use freecell_app::{Chunk, Command};
use serde_json::Value;

use super::statistics::sharing;
use super::{in_step, in_step_on};
use crate::support::{AccountServer, Tab};

/// Whether the device has only what a record of version 1 holds: counts, and no digest or time.
const RECORDS: [bool; 2] = [false, true];

fn reopen_with_only_counts(page: &mut Tab) {
    let storage = page.storage();
    let key = storage.owner.key("account");
    let mut record: Value = storage.local.get(&key).unwrap().parse().unwrap();
    for (part, field) in [("/checkpoint", "marks"), ("/facts", "resetAt")] {
        record.pointer_mut(part).unwrap().as_object_mut().unwrap().remove(field).unwrap();
    }
    storage.local.set(&key, &record.to_string()).unwrap();
    page.reopen();
}

#[test]
fn a_record_with_only_counts_gets_the_moves_and_the_reset_that_it_has_missed() {
    let (_, mut first, mut second) = sharing();
    reopen_with_only_counts(&mut second);
    first.deal_and_play("ms1", "1a");
    first.complete(Task::EraseStatistics).unwrap();
    first.sync();
    assert!(!second.sync());
    assert_eq!((second.boards(), second.statistics()), (first.boards(), first.statistics()));
    assert!(!second.statistics().contains("line 0"));
}

#[test]
fn the_account_gets_the_newer_game_back() {
    for (has_only_counts, is_emptied) in
        RECORDS.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (server, mut first, _) = in_step();
        server.back_up();
        first.play("2b");
        first.sync();
        if has_only_counts {
            reopen_with_only_counts(&mut first);
        }
        server.restore();
        server.execute("DELETE FROM checkpoints WHERE ?", [is_emptied]);
        assert!(!first.sync());
        assert_eq!(server.boards("ann"), ["ms1 1a 2b"]);
    }
}

#[test]
fn no_device_is_taken_back_to_an_earlier_game() {
    for has_only_counts in RECORDS {
        let (server, mut first, _) = in_step();
        server.back_up();
        first.deal_and_play("ms2", "3b");
        first.sync();
        if has_only_counts {
            reopen_with_only_counts(&mut first);
        }
        server.restore();
        assert!(!first.sync());
        assert_eq!(first.boards(), ["ms2 3b", "ms1 1a"]);
        assert_eq!(server.boards("ann"), ["ms1 1a", "ms2 3b"]);
    }
}

#[test]
fn a_revision_that_comes_round_again_is_not_taken_for_the_same() {
    for (deal, moves) in [(None, "3b"), (Some("ms2"), "3b")] {
        let (server, mut first, mut second) = in_step();
        server.back_up();
        second.play("2b");
        second.sync();
        server.restore();
        match deal {
            Some(deal) => first.deal_and_play(deal, moves),
            None => first.play(moves),
        }
        let boards = ["ms1 1a 2b".to_owned(), first.boards().remove(0)];
        assert!(!first.sync() && second.sync());
        assert_eq!(second.saved(), Saved::Waiting);
        second.choose(false);
        assert!(!second.sync() && !first.sync());
        assert_eq!([first.boards(), second.boards()], [boards.clone(), boards]);
    }
}

#[test]
fn the_account_gets_its_lines_back() {
    for has_only_counts in RECORDS {
        let (server, mut first, _) = sharing();
        server.back_up();
        first.record(5..8);
        first.sync();
        if has_only_counts {
            reopen_with_only_counts(&mut first);
        }
        server.restore();
        first.sync();
        assert_eq!(server.facts("ann").len(), 8);
    }
}

#[test]
fn as_many_other_lines_are_not_taken_for_the_same() {
    for (added, is_reopened) in [(5, false), (5, true), (7, false)] {
        let (server, mut first, mut second) = sharing();
        server.back_up();
        second.record(10..15);
        second.sync();
        server.restore();
        first.record(20..20 + added);
        first.sync();
        if is_reopened {
            second.reopen();
        }
        assert!(!second.sync() && !first.sync());
        assert_eq!(first.statistics().len(), 10 + added);
        assert_eq!(first.statistics(), second.statistics());
    }
}

#[test]
fn a_reset_reaches_a_device_whose_epoch_has_come_round_again() {
    let (server, mut first, mut second) = sharing();
    server.back_up();
    second.complete(Task::EraseStatistics).unwrap();
    second.record(5..6);
    second.sync();
    server.restore();
    first.complete(Task::EraseStatistics).unwrap();
    assert!(!second.sync() && !first.sync());
    assert!(first.statistics().is_empty() && second.statistics().is_empty());
}

#[test]
fn a_setting_is_not_taken_back() {
    let (server, mut first, mut second) = in_step();
    for name in ["Ann", "Annie"] {
        server.back_up();
        first.send(Command::SetNickname(name.into()));
        first.sync();
    }
    server.restore();
    assert!(!first.sync() && !second.sync());
    assert_eq!([first.nickname(), second.nickname()], ["Annie"; 2]);
}

#[test]
fn an_account_that_is_newer_than_the_backup_can_be_made_again() {
    let server = AccountServer::default();
    server.back_up();
    let (server, mut first, _) = in_step_on(server);
    server.restore();
    first.sync();
    assert!(first.account().is_account_gone());
    first.create("ann");
    assert!(!first.sync());
    assert_eq!(server.boards("ann"), ["ms1 1a"]);
}

#[test]
fn the_board_that_was_not_chosen_outlasts_a_kill_and_a_restore_together() {
    let (server, mut first, mut second) = in_step();
    server.back_up();
    first.play("2b");
    first.sync();
    second.play("3b");
    second.sync();
    second.browser.write_second_copy();
    second.choose(true);
    second.sync();
    // It loses the board that was set aside, and gets only the open game again.
    server.restore();
    second.sync();
    second.browser.kill();
    let mut second = second.browser.open().with(Chunk::Online);
    second.sync();
    assert_eq!(second.boards(), ["ms1 1a 2b", "ms1 1a 3b"]);
}
