//! A socket that falls silent, closes or is refused.

use freecell_app::tables::{Progress, Status, TableCommand, TableError};
use freecell_app::{Event, SocketEvent};
use freecell_table::{Farewell, Refusal};

use super::at_table;
use crate::support::{Network, Tab, farewell, refusal};

fn pings(page: &Tab) -> usize {
    page.sent().iter().filter(|text| **text == r#"{"type":"ping"}"#).count()
}

#[test]
fn a_quiet_socket_is_pinged_and_a_silent_one_is_replaced() {
    let (_, mut ann, _) = at_table(false);
    ann.wait(30_000);
    assert_eq!((pings(&ann), ann.sockets().len()), (3, 1));

    ann.network = Network::Silent;
    ann.wait(17_999);
    assert_eq!((pings(&ann), ann.tables().status(ann.now())), (4, None));
    ann.wait(1);
    assert_eq!(ann.tables().status(ann.now()), Some(Status::Reconnecting));
    ann.network = Network::Up;
    ann.wait(500);
    assert_eq!((ann.tables().status(ann.now()), ann.sockets().len()), (None, 2));
}

#[test]
fn moves_made_without_a_connection_arrive_once_it_is_back() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.network = Network::Silent;
    ann.play("2b");
    ann.lose_network();
    ann.play("3c");
    ben.receive();
    assert_eq!((ben.summary(), Progress::of(ben.member("Ann"))), ("ms1 1a".into(), Progress::Away));
    ann.network = Network::Up;
    ann.wait(500);
    ben.receive();
    assert_eq!((ben.summary(), ben.member("Ann").is_present), ("ms1 1a 2b 3c".into(), true));
}

#[test]
fn one_who_has_a_seat_tries_for_ever_and_at_once_when_the_browser_is_online() {
    let (_, mut ann, _) = at_table(false);
    ann.lose_network();
    ann.wait(600_000);
    assert!((120..250).contains(&ann.sockets().len()), "{}", ann.sockets().len());
    ann.send(TableCommand::Stand);
    assert_eq!(ann.tables().error(), Some(&TableError::NoConnection));
    ann.network = Network::Up;
    ann.send(Event::Online);
    assert_eq!((ann.tables().is_connecting(), ann.tables().error()), (false, None));
}

#[test]
fn a_full_server_only_postpones_one_who_has_a_seat() {
    let (server, mut ann, _) = at_table(false);
    server.refuse(Some(farewell(Farewell::Refused { cause: Refusal::ServerFull })));
    ann.reload();
    ann.wait(20_000);
    assert_eq!(ann.tables().error(), Some(&TableError::Refused(Refusal::ServerFull)));
    assert!(ann.tables().is_returning() && !ann.is_in_friends_dialog());
    server.refuse(None);
    ann.wait(5_000);
    assert_eq!((ann.names(), ann.tables().error()), (vec!["Ann", "Ben"], None));
}

#[test]
fn a_message_that_cannot_be_read_replaces_the_socket_whose_later_events_are_dropped() {
    let (_, mut ann, _) = at_table(false);
    let first = ann.sockets()[0];
    ann.send(Event::Socket(first, SocketEvent::Message("{".into())));
    ann.wait(500);
    let removed = farewell(Farewell::Gone { cause: Refusal::Removed });
    ann.send(Event::Socket(first, SocketEvent::Message(removed)));
    ann.send(Event::Socket(first, SocketEvent::Closed));
    assert_eq!((ann.names(), ann.sockets().len()), (vec!["Ann", "Ben"], 2));
    assert!(!ann.tables().is_connecting());
}

#[test]
fn after_a_refusal_the_board_waits_two_seconds() {
    let (_, mut ann, mut ben) = at_table(false);
    let too_fast = refusal(Refusal::TooFast);
    ann.send(Event::Socket(ann.sockets()[0], SocketEvent::Message(too_fast)));
    ann.play("2b");
    for (ms, game) in [(1_999, "ms1 1a"), (1, "ms1 1a 2b")] {
        ann.wait(ms);
        ben.receive();
        assert_eq!(ben.summary(), game);
    }
}
