//! Starting a table, invitations, watching and leaving.

use freecell_app::tables::{Controls, Notice, TableCommand, TableError};
use freecell_app::{Command, Remark};
use freecell_table::{Refusal, Strength};

use super::host::{SERVER, answer};
use super::visitor;
use super::{at_table, person};
use crate::support::{Network, TableServer};

#[test]
fn a_page_that_is_at_no_table_opens_no_socket_and_leaves_the_address_alone() {
    let mut page = visitor(&TableServer::default(), 1);
    page.address = "untouched".into();
    page.play("1a");
    page.wait(60_000);
    assert_eq!((page.sockets().len(), page.address.as_str()), (0, "untouched"));
}

#[test]
fn starting_a_table_puts_the_panel_in_place_of_the_dialog_and_the_table_in_the_address() {
    let (_, mut ann, _) = at_table(false);
    assert!(!ann.is_in_friends_dialog() && ann.tables().is_panel_open());
    assert_eq!((ann.table_in_address(), ann.nickname()), (Some("table0"), "Ann"));
    assert_eq!(ann.notices, [Notice::AtTable(vec![person("Ann")]), Notice::Joined(person("Ben"))]);
    assert_eq!((ann.title(), ann.summary()), ("own game".into(), "ms1 1a".into()));

    ann.send(TableCommand::ShowPanel(false));
    ann.open_friends();
    assert!(!ann.is_in_friends_dialog() && ann.tables().is_panel_open());
}

#[test]
fn closing_its_dialog_declines_an_invitation() {
    let mut page = visitor(&TableServer::default(), 1);
    answer(&mut page, 200, SERVER);
    page.follow_invitation("abc");
    assert!(page.is_in_friends_dialog());
    assert_eq!([page.tables().invitation(), page.table_in_address()], [Some("abc"); 2]);
    page.send(Command::CloseDialog);
    assert_eq!([page.tables().invitation(), page.table_in_address()], [None; 2]);

    page.follow_invitation("");
    assert!(page.is_in_friends_dialog() && page.tables().invitation().is_none());
}

#[test]
fn a_link_to_the_players_own_table_asks_nothing() {
    let (_, mut ann, _) = at_table(false);
    ann.send(TableCommand::ShowPanel(false));
    ann.follow_invitation("table0");
    assert!(!ann.is_in_friends_dialog() && ann.tables().is_panel_open());
    assert_eq!((ann.table_in_address(), ann.sockets().len()), (Some("table0"), 1));
}

#[test]
fn joining_another_table_leaves_the_first_but_declining_does_not() {
    let (server, mut ann, mut ben) = at_table(true);
    visitor(&server, 3).start_table("Cy");
    answer(&mut ben, 200, SERVER);
    ben.follow_invitation("table1");
    assert!(ben.is_in_friends_dialog());
    ben.send(Command::CloseDialog);
    assert_eq!((ben.names(), ben.table_in_address()), (vec!["Ann", "Ben"], Some("table0")));
    ben.join("table1", "Ben", true);
    ann.receive();
    assert_eq!([ann.names(), ben.names()], [vec!["Ann"], vec!["Cy", "Ben"]]);
}

#[test]
fn a_refused_name_keeps_the_invitation_and_a_closed_table_does_not() {
    let (server, ..) = at_table(false);
    let mut cy = visitor(&server, 3);
    cy.join("table0", "ann", true);
    assert_eq!(cy.tables().error(), Some(&TableError::Refused(Refusal::NameTaken)));
    assert!(cy.is_in_friends_dialog() && !cy.tables().is_connecting());
    cy.send(TableCommand::Enter { name: "Cy".into(), sits: true });
    assert_eq!((cy.names(), cy.tables().error()), (vec!["Ann", "Ben", "Cy"], None));

    cy.join("closed", "Cy", true);
    assert_eq!(cy.tables().error(), Some(&TableError::Refused(Refusal::NoSuchTable)));
    assert!(cy.is_in_friends_dialog() && cy.tables().invitation().is_none());
}

#[test]
fn one_who_finds_no_seat_watches_and_is_told_why() {
    let (server, mut ann, _) = at_table(true);
    for _ in 0..2 {
        ann.send(TableCommand::AddBot(Strength::Gentle));
    }
    let mut cy = visitor(&server, 3);
    cy.join("table0", "Cy", true);
    assert_eq!(cy.tables().error(), Some(&TableError::Refused(Refusal::WatchingWithoutSeat)));
    assert_eq!(cy.title(), "watching Ann");
    assert_eq!(cy.tables().controls(), Controls { waits_for_host: true, ..Controls::default() });
}

#[test]
fn entering_gives_up_after_three_tries() {
    for network in [Network::Down, Network::Silent] {
        let mut page = visitor(&TableServer::default(), 1);
        page.network = network;
        page.start_table("Ann");
        assert!(page.tables().is_connecting());
        page.wait(60_000);
        assert_eq!(page.tables().error(), Some(&TableError::ServerUnreachable));
        assert_eq!((page.sockets().len(), page.tables().is_connecting()), (3, false));
    }
}

#[test]
fn a_watcher_follows_moves_undos_and_new_games_and_can_change_nothing() {
    let (_, mut ann, mut ben) = at_table(false);
    assert_eq!((ben.title(), ben.summary()), ("watching Ann".into(), "ms1 1a".into()));
    ann.play("2b 3c");
    ann.send(Command::Undo);
    ben.receive();
    ben.send(Command::Undo);
    assert_eq!(ben.remark(), Some(&Remark::OnlyWatching));
    assert_eq!((ben.summary(), ben.game().total()), ("ms1 1a 2b".into(), 4));

    ann.deal("ms2");
    ben.receive();
    assert_eq!(ben.summary(), "ms2");
    ben.send(TableCommand::Leave);
    assert_eq!((ben.title(), ben.summary()), ("own game".into(), "ms1".into()));
}

#[test]
fn a_seated_player_looks_at_another_board_until_its_owner_stands() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.send(TableCommand::LookAt(ann.me()));
    assert_eq!((ben.summary(), ben.tables().shown_member()), (ann.summary(), Some(ann.me())));
    assert!(ben.tables().controls().show_own_game);
    ann.send(TableCommand::Stand);
    ben.receive();
    assert_eq!([ann.title(), ben.title()], ["watching Ben", "own game"]);
    assert_eq!(ann.summary(), "ms1");
    ann.send(TableCommand::Sit);
    assert_eq!((ann.title(), ann.summary()), ("own game".into(), "ms1 1a".into()));
}

#[test]
fn one_who_is_removed_is_told_why_and_has_no_seat_left() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.send(TableCommand::Remove(ben.me()));
    ben.wait(60_000);
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::Removed)));
    assert!(ben.is_in_friends_dialog() && !ben.tables().can_carry_on(&ben));
    assert!(!ben.storage().holds_seat());
    assert_eq!(
        (ben.title(), ben.table_in_address(), ben.sockets().len()),
        ("own game".into(), None, 1)
    );
}

#[test]
fn the_role_of_host_passes_on_when_the_host_leaves() {
    let (_, mut ann, mut ben) = at_table(true);
    assert!(!ben.tables().controls().add_bot);
    ann.send(TableCommand::Leave);
    ben.receive();
    assert_eq!(ben.tables().latest_notices(), [Notice::Left(person("Ann")), Notice::YouAreHost]);
    assert!(ben.tables().controls().add_bot);
    assert!(!ann.is_in_friends_dialog() && !ann.tables().can_carry_on(&ann));
    assert_eq!((ann.tables().error(), ann.table_in_address()), (None, None));
}
