//! Signing in and out at a table.

use freecell_play::{self as play, OWNER_KEY};
use freecell_table::Strength;
use freecell_table_client::Command;

use crate::at_table;
use crate::page::Page;
use crate::races::racing;
use crate::server::Server;

/// As any tab of the page's browser might. An empty tag signs out.
fn set_owner(page: &mut Page, tag: &str) {
    page.tab.storage().local.set(OWNER_KEY, tag).unwrap();
    page.act(|tab| tab.send(play::Event::StorageChanged));
}

fn assert_nothing_is_left(page: &mut Page) {
    assert!(page.client.table().is_none() && !page.client.is_returning());
    assert_eq!((page.title(), page.tab.dialog()), ("own game".into(), None));
    assert_eq!((page.client.invitation(), page.done.address.as_deref()), (None, None));
    assert!(page.done.notices.is_empty() && page.done.returned_chat.is_empty());
    let session = &page.tab.storage().session;
    for key in ["table", "bots", "race", "chat"] {
        assert_eq!(session.get(&format!("freecell:{key}")), None);
    }
    assert!(!page.client.can_carry_on(&page.tab));
}

#[test]
fn signing_in_keeps_the_seat_and_signing_out_or_changing_account_leaves_it() {
    for next in ["", "@8"] {
        let (_, mut ann, mut ben) = racing();
        set_owner(&mut ann, "@7");
        ann.reload();
        assert_eq!(ann.title(), "race");
        set_owner(&mut ann, next);
        assert_nothing_is_left(&mut ann);
        ben.receive();
        assert_eq!(ben.names(), ["Ben"]);
        let keys = ann.tab.storage().local.keys("freecell");
        assert!(!keys.iter().any(|key| key.ends_with("last-table")), "{keys:?}");
    }
}

#[test]
fn signing_out_without_a_connection_leaves_no_way_back_and_no_message() {
    let (_, mut ann, _) = at_table(true);
    set_owner(&mut ann, "@7");
    ann.lose_network();
    ann.run(Command::Chat("private".into()));
    set_owner(&mut ann, "");
    assert_nothing_is_left(&mut ann);
}

#[test]
fn a_tab_that_was_not_running_does_not_return_or_invite_to_the_table() {
    let (_, mut ann, _) = racing();
    set_owner(&mut ann, "@7");
    set_owner(&mut ann.other_tab(), "");
    ann.reload();
    assert_nothing_is_left(&mut ann);
    ann.follow_link("table0");
    assert_eq!(ann.client.invitation(), Some("table0"));
}

#[test]
fn signing_out_ends_a_race_against_the_computer() {
    let mut page = Page::new(&Server::default(), 1);
    set_owner(&mut page, "@7");
    page.run(Command::RaceComputer(Strength::Gentle));
    set_owner(&mut page, "");
    assert_nothing_is_left(&mut page);
    assert_eq!(page.done.dealer, None);
}
