//! Starting a table, invitations, watching and leaving.

use freecell_play::Remark;
use freecell_table::{Refusal, Strength};
use freecell_table_client::{Command, Controls, Notice, TableError};

use crate::page::{Network, Page};
use crate::server::Server;
use crate::{at_table, person};

#[test]
fn a_page_that_is_at_no_table_opens_no_socket_and_leaves_the_address_alone() {
    let mut page = Page::new(&Server::default(), 1);
    page.done.address = Some("untouched".into());
    page.play("1a");
    page.wait(60_000);
    assert_eq!((page.done.sockets.len(), page.done.address.as_deref()), (0, Some("untouched")));
}

#[test]
fn starting_a_table_puts_the_panel_in_place_of_the_dialog_and_the_table_in_the_address() {
    let (_, mut ann, _) = at_table(false);
    assert!(!ann.is_in_friends_dialog() && ann.client.is_panel_open());
    assert_eq!((ann.done.address.as_deref(), ann.tab.nickname()), (Some("table0"), "Ann"));
    assert_eq!(
        ann.done.notices,
        [Notice::AtTable(vec![person("Ann")]), Notice::Joined(person("Ben"))]
    );
    assert_eq!((ann.title(), ann.game()), ("own game".into(), "ms1 1a".into()));

    ann.run(Command::ShowPanel(false));
    ann.open_friends();
    assert!(!ann.is_in_friends_dialog() && ann.client.is_panel_open());
}

#[test]
fn an_invitation_lasts_as_long_as_its_dialog() {
    let mut page = Page::new(&Server::default(), 1);
    page.follow_link("abc");
    assert!(page.is_in_friends_dialog());
    assert_eq!([page.client.invitation(), page.done.address.as_deref()], [Some("abc"); 2]);
    page.close_dialog();
    assert_eq!([page.client.invitation(), page.done.address.as_deref()], [None; 2]);

    page.follow_link("");
    assert!(page.is_in_friends_dialog() && page.client.invitation().is_none());
}

#[test]
fn a_link_to_the_players_own_table_asks_nothing() {
    let (_, mut ann, _) = at_table(false);
    ann.run(Command::ShowPanel(false));
    ann.follow_link("table0");
    assert!(!ann.is_in_friends_dialog() && ann.client.is_panel_open());
    assert_eq!((ann.done.address.as_deref(), ann.done.sockets.len()), (Some("table0"), 1));
}

#[test]
fn joining_another_table_leaves_the_first_but_declining_does_not() {
    let (server, mut ann, mut ben) = at_table(true);
    Page::new(&server, 3).start_table("Cy");
    ben.follow_link("table1");
    assert!(ben.is_in_friends_dialog());
    ben.close_dialog();
    assert_eq!((ben.names(), ben.done.address.as_deref()), (vec!["Ann", "Ben"], Some("table0")));
    ben.join("table1", "Ben", true);
    ann.receive();
    assert_eq!([ann.names(), ben.names()], [vec!["Ann"], vec!["Cy", "Ben"]]);
}

#[test]
fn a_refused_name_keeps_the_invitation_and_a_closed_table_does_not() {
    let (server, ..) = at_table(false);
    let mut cy = Page::new(&server, 3);
    cy.join("table0", "ann", true);
    assert_eq!(cy.client.error(), Some(&TableError::Refused(Refusal::NameTaken)));
    assert!(cy.is_in_friends_dialog() && !cy.client.is_connecting());
    cy.run(Command::Enter { name: "Cy".into(), sits: true });
    assert_eq!((cy.names(), cy.client.error()), (vec!["Ann", "Ben", "Cy"], None));

    cy.join("closed", "Cy", true);
    assert_eq!(cy.client.error(), Some(&TableError::Refused(Refusal::NoSuchTable)));
    assert!(cy.is_in_friends_dialog() && cy.client.invitation().is_none());
}

#[test]
fn one_who_finds_no_seat_watches_and_is_told_why() {
    let (server, mut ann, _) = at_table(true);
    for _ in 0..2 {
        ann.run(Command::AddBot(Strength::Gentle));
    }
    let mut cy = Page::new(&server, 3);
    cy.join("table0", "Cy", true);
    assert_eq!(cy.client.error(), Some(&TableError::Refused(Refusal::WatchingWithoutSeat)));
    assert_eq!(cy.title(), "watching Ann");
    assert_eq!(cy.client.controls(), Controls { waits_for_host: true, ..Controls::default() });
}

#[test]
fn entering_gives_up_after_three_tries() {
    for network in [Network::Down, Network::Silent] {
        let mut page = Page::new(&Server::default(), 1);
        page.network = network;
        page.start_table("Ann");
        assert!(page.client.is_connecting());
        page.wait(60_000);
        assert_eq!(page.client.error(), Some(&TableError::ServerUnreachable));
        assert_eq!((page.done.sockets.len(), page.client.is_connecting()), (3, false));
    }
}

#[test]
fn a_watcher_follows_moves_undos_and_new_games_and_can_change_nothing() {
    let (_, mut ann, mut ben) = at_table(false);
    assert_eq!((ben.title(), ben.game()), ("watching Ann".into(), "ms1 1a".into()));
    ann.play("2b 3c");
    ann.act(|tab| tab.run(freecell_play::Command::Undo));
    ben.receive();
    ben.act(|tab| tab.run(freecell_play::Command::Undo));
    assert_eq!(ben.tab.remark(), Some(&Remark::OnlyWatching));
    assert_eq!((ben.game(), ben.tab.game().total()), ("ms1 1a 2b".into(), 4));

    ann.act(|tab| tab.deal("ms2"));
    ben.receive();
    assert_eq!(ben.game(), "ms2");
    ben.run(Command::Leave);
    assert_eq!((ben.title(), ben.game()), ("own game".into(), "ms1".into()));
}

#[test]
fn a_seated_player_looks_at_another_board_until_its_owner_stands() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.run(Command::LookAt(ann.me()));
    assert_eq!((ben.game(), ben.client.shown_member()), (ann.game(), Some(ann.me())));
    assert!(ben.client.controls().show_own_game);
    ann.run(Command::Stand);
    ben.receive();
    assert_eq!([ann.title(), ben.title()], ["watching Ben", "own game"]);
    assert_eq!(ann.game(), "ms1");
    ann.run(Command::Sit);
    assert_eq!((ann.title(), ann.game()), ("own game".into(), "ms1 1a".into()));
}

#[test]
fn one_who_is_removed_is_told_why_and_has_no_seat_left() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.run(Command::Remove(ben.me()));
    ben.wait(60_000);
    assert_eq!(ben.client.error(), Some(&TableError::Refused(Refusal::Removed)));
    assert!(ben.is_in_friends_dialog() && !ben.client.can_carry_on(&ben.tab));
    assert!(!ben.tab.storage().holds_seat());
    assert_eq!(
        (ben.title(), ben.done.address, ben.done.sockets.len()),
        ("own game".into(), None, 1)
    );
}

#[test]
fn the_role_of_host_passes_on_when_the_host_leaves() {
    let (_, mut ann, mut ben) = at_table(true);
    assert!(!ben.client.controls().add_bot);
    ann.run(Command::Leave);
    ben.receive();
    assert_eq!(ben.client.latest_notices(), [Notice::Left(person("Ann")), Notice::YouAreHost]);
    assert!(ben.client.controls().add_bot);
    assert!(!ann.is_in_friends_dialog() && !ann.client.can_carry_on(&ann.tab));
    assert_eq!((ann.client.error(), ann.done.address.as_deref()), (None, None));
}
