//! A server that goes back to a backup. Its counts then come round again.

use freecell_account_client::{Saved, Task};
use freecell_play::Command;

use crate::server::Server;
use crate::statistics::sharing_on;
use crate::{in_step, in_step_on};

/// A page may meet the last release's server, which has only its counts to go by.
const SERVERS: [fn() -> Server; 2] = [Server::default, Server::old];

#[test]
fn the_account_gets_the_newer_game_back() {
    for (new_server, is_emptied) in SERVERS.into_iter().flat_map(|new| [(new, false), (new, true)])
    {
        let (server, mut first, _) = in_step_on(new_server());
        server.back_up();
        first.play("2b");
        first.sync();
        server.restore();
        server.execute("DELETE FROM checkpoints WHERE ?", [is_emptied]);
        assert!(!first.sync());
        assert_eq!(server.boards("ann"), ["ms1 1a 2b"]);
    }
}

#[test]
fn no_device_is_taken_back_to_an_earlier_game() {
    for new_server in SERVERS {
        let (server, mut first, _) = in_step_on(new_server());
        server.back_up();
        first.deal("ms2", "3b");
        first.sync();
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
            Some(deal) => first.deal(deal, moves),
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
    for new_server in SERVERS {
        let (server, mut first, _) = sharing_on(new_server());
        server.back_up();
        first.record(5..8);
        first.sync();
        server.restore();
        first.sync();
        assert_eq!(server.facts("ann").len(), 8);
    }
}

#[test]
fn as_many_other_lines_are_not_taken_for_the_same() {
    for (added, is_reopened) in [(5, false), (5, true), (7, false)] {
        let (server, mut first, mut second) = sharing_on(Server::default());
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
    let (server, mut first, mut second) = sharing_on(Server::default());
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
        first.run(Command::SetNickname(name.into()));
        first.sync();
    }
    server.restore();
    assert!(!first.sync() && !second.sync());
    assert_eq!([first.tab.nickname(), second.tab.nickname()], ["Annie"; 2]);
}

#[test]
fn an_account_that_is_newer_than_the_backup_can_be_made_again() {
    let server = Server::default();
    server.back_up();
    let (server, mut first, _) = in_step_on(server);
    server.restore();
    first.sync();
    assert!(first.client.is_account_gone());
    first.create("ann");
    assert!(!first.sync());
    assert_eq!(server.boards("ann"), ["ms1 1a"]);
}
