//! A seat through reloads, other tabs and other versions.

use freecell_app::practice::PracticeCommand;
use freecell_app::tables::{TableCommand, TableError};
use freecell_app::{Chunk, SEAT_KEY};
use freecell_table::{OTHER_VERSION, Refusal};

use super::at_table;
use super::visitor;

#[test]
fn a_reload_resumes_the_seat_without_a_dialog() {
    let (_, mut ann, _) = at_table(true);
    let me = ann.me();
    ann.reload();
    assert_eq!((ann.me(), ann.names(), ann.summary()), (me, vec!["Ann", "Ben"], "ms1 1a".into()));
    assert_eq!((ann.dialog(), ann.table_in_address()), (None, Some("table0")));
}

#[test]
fn a_seat_is_stored_as_earlier_releases_stored_it() {
    let (_, ann, _) = at_table(true);
    let greeting: serde_json::Value = serde_json::from_str(ann.sent()[0]).unwrap();
    let seat = Some(format!("table0 {}", greeting["secret"].as_str().unwrap()));
    assert_eq!(ann.storage().session.get("freecell:table"), seat);
    assert_eq!(ann.storage().local.get("freecell:setting:last-table"), seat);
}

#[test]
fn another_tab_takes_the_seat_only_when_asked_to() {
    let (_, mut first, _) = at_table(true);
    let (me, mut second) = (first.me(), first.other_tab());
    second.follow_invitation("another");
    assert!(second.sockets().is_empty() && !second.tables().can_carry_on(&second));
    second.follow_invitation("table0");
    assert!(second.tables().can_carry_on(&second));
    second.send(TableCommand::CarryOn);
    assert_eq!((second.me(), second.dialog()), (me, None));

    first.wait(60_000);
    assert_eq!(first.tables().error(), Some(&TableError::Refused(Refusal::OtherTab)));
    assert!(first.is_in_friends_dialog() && first.tables().can_carry_on(&first));
    assert_eq!(first.sockets().len(), 1);
}

#[test]
fn a_seat_that_was_lost_while_away_becomes_an_invitation() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.lose_network();
    ann.send(TableCommand::Remove(ben.me()));
    ben.reload();
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::NoMember)));
    assert!(ben.is_in_friends_dialog() && !ben.tables().can_carry_on(&ben));
    ben.send(TableCommand::Enter { name: "Ben".into(), sits: true });
    assert_eq!(ben.names(), ["Ann", "Ben"]);
}

#[test]
fn an_invitation_outlasts_the_return_to_the_present_table() {
    let (server, mut ann, _) = at_table(true);
    visitor(&server, 3).start_table("Cy");
    ann.lose_network();
    ann.follow_invitation("table1");
    ann.reload();
    assert_eq!((ann.table_id(), ann.tables().invitation()), ("table0".into(), Some("table1")));
    assert!(ann.is_in_friends_dialog());
}

#[test]
fn another_version_asks_for_a_reload_which_keeps_the_seat() {
    let (server, mut ann, _) = at_table(true);
    let me = ann.me();
    server.refuse(Some(OTHER_VERSION.to_owned()));
    ann.reload();
    ann.wait(20_000);
    assert!(ann.is_in_friends_dialog() && ann.tables().needs_reload());
    assert_eq!(ann.sockets().len(), 1);
    server.refuse(None);
    ann.reload();
    assert_eq!((ann.me(), ann.tables().needs_reload()), (me, false));
}

#[test]
fn a_damaged_seat_is_dropped() {
    let (_, mut ann, _) = at_table(true);
    ann.storage().session.set(SEAT_KEY, "damaged").unwrap();
    ann.reload();
    assert!(ann.sockets().is_empty() && !ann.storage().holds_seat());
}

#[test]
fn a_seated_players_puzzle_stays_on_their_board_and_off_the_table() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.load(Chunk::Dialogs);
    ann.send(PracticeCommand::Puzzle(1));
    ann.play_any();
    ben.receive();
    assert_eq!([ann.title(), ben.summary()], ["exercise", "ms1 1a"]);
    assert_eq!(ann.table_in_address(), Some("table0"));
}
