//! A seat through reloads, other tabs and other versions.

use freecell_engine::Game;
use freecell_play::{Board, Event, Exercise, PracticeBoard, SEAT_KEY};
use freecell_table::{OTHER_VERSION, Refusal};
use freecell_table_client::{Command, TableError};

use crate::at_table;
use crate::page::Page;

#[test]
fn a_reload_resumes_the_seat_without_a_dialog() {
    let (_, mut ann, _) = at_table(true);
    let me = ann.me();
    ann.reload();
    assert_eq!((ann.me(), ann.names(), ann.game()), (me, vec!["Ann", "Ben"], "ms1 1a".into()));
    assert_eq!((ann.tab.dialog(), ann.done.address.as_deref()), (None, Some("table0")));
}

#[test]
fn a_seat_is_stored_as_earlier_releases_stored_it() {
    let (_, ann, _) = at_table(true);
    let greeting: serde_json::Value = serde_json::from_str(&ann.done.sent[0]).unwrap();
    let seat = Some(format!("table0 {}", greeting["secret"].as_str().unwrap()));
    assert_eq!(ann.tab.storage().session.get("freecell:table"), seat);
    assert_eq!(ann.tab.storage().local.get("freecell:setting:last-table"), seat);
}

#[test]
fn another_tab_takes_the_seat_only_when_asked_to() {
    let (_, mut first, _) = at_table(true);
    let (me, mut second) = (first.me(), first.other_tab());
    second.follow_link("another");
    assert!(second.done.sockets.is_empty() && !second.client.can_carry_on(&second.tab));
    second.follow_link("table0");
    assert!(second.client.can_carry_on(&second.tab));
    second.run(Command::CarryOn);
    assert_eq!((second.me(), second.tab.dialog()), (me, None));

    first.wait(60_000);
    assert_eq!(first.client.error(), Some(&TableError::Refused(Refusal::OtherTab)));
    assert!(first.is_in_friends_dialog() && first.client.can_carry_on(&first.tab));
    assert_eq!(first.done.sockets.len(), 1);
}

#[test]
fn a_seat_that_was_lost_while_away_becomes_an_invitation() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.lose_network();
    ann.run(Command::Remove(ben.me()));
    ben.reload();
    assert_eq!(ben.client.error(), Some(&TableError::Refused(Refusal::NoMember)));
    assert!(ben.is_in_friends_dialog() && !ben.client.can_carry_on(&ben.tab));
    ben.run(Command::Enter { name: "Ben".into(), sits: true });
    assert_eq!(ben.names(), ["Ann", "Ben"]);
}

#[test]
fn an_invitation_outlasts_the_return_to_the_present_table() {
    let (server, mut ann, _) = at_table(true);
    Page::new(&server, 3).start_table("Cy");
    ann.lose_network();
    ann.follow_link("table1");
    ann.reload();
    assert_eq!((ann.table_id(), ann.client.invitation()), ("table0".into(), Some("table1")));
    assert!(ann.is_in_friends_dialog());
}

#[test]
fn another_version_asks_for_a_reload_which_keeps_the_seat() {
    let (server, mut ann, _) = at_table(true);
    let me = ann.me();
    server.refuse(Some(OTHER_VERSION.to_owned()));
    ann.reload();
    ann.wait(20_000);
    assert!(ann.is_in_friends_dialog() && ann.client.needs_reload());
    assert_eq!(ann.done.sockets.len(), 1);
    server.refuse(None);
    ann.reload();
    assert_eq!((ann.me(), ann.client.needs_reload()), (me, false));
}

#[test]
fn a_damaged_seat_is_dropped() {
    let (_, mut ann, _) = at_table(true);
    ann.tab.storage().session.set(SEAT_KEY, "damaged").unwrap();
    ann.reload();
    assert!(ann.done.sockets.is_empty() && !ann.tab.storage().holds_seat());
}

#[test]
fn a_seated_players_puzzle_stays_on_their_board_and_off_the_table() {
    let (_, mut ann, mut ben) = at_table(false);
    let game = Game::from_link("deal=617&moves=8a").unwrap();
    let board =
        PracticeBoard { id: 1, exercise: Exercise::Puzzle(1), game, hint: None, marked: None };
    ann.act(|tab| tab.send(Event::Board(Board::Practice(board))));
    ann.play("8b");
    ben.receive();
    assert_eq!((ann.game(), ben.game()), ("617 8a 8b".into(), "ms1 1a".into()));
}
