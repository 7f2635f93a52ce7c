//! Signing in and out at a table.

use freecell_app::tables::TableCommand;
use freecell_app::{Command, Dialog, Event, OWNER_KEY};
use freecell_table::Strength;

use super::at_table;
use super::races::racing;
use super::visitor;
use crate::support::{SIGN_OUT, Tab, TableServer};

/// As any tab of the page's browser might. An empty tag signs out.
fn set_owner(page: &mut Tab, tag: &str) {
    page.storage().local.set(OWNER_KEY, tag).unwrap();
    page.send(Event::StorageChanged);
}

fn assert_nothing_is_left(page: &mut Tab) {
    assert!(page.tables().table().is_none() && !page.tables().is_returning());
    assert_eq!((page.title(), page.dialog()), ("own game".into(), None));
    assert_eq!((page.tables().invitation(), page.table_in_address()), (None, None));
    assert!(page.tables().spoken().notices.is_empty() && page.tables().draft().is_empty());
    let session = &page.storage().session;
    for key in ["table", "bots", "race", "chat"] {
        assert_eq!(session.get(&format!("freecell:{key}")), None);
    }
    assert!(!page.tables().can_carry_on(page));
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
        let keys = ann.storage().local.keys("freecell");
        assert!(!keys.iter().any(|key| key.contains("last-table")), "{keys:?}");
    }
}

#[test]
fn signing_out_without_a_connection_leaves_no_way_back_and_no_message() {
    let (_, mut ann, _) = at_table(true);
    set_owner(&mut ann, "@7");
    ann.lose_network();
    ann.say("private");
    set_owner(&mut ann, "");
    assert_nothing_is_left(&mut ann);
    assert!(!ann.browser.local.items().values().any(|text| text.contains("private")));
}

#[test]
fn a_tab_that_was_not_running_does_not_return_or_invite_to_the_table() {
    let (_, mut ann, _) = racing();
    set_owner(&mut ann, "@7");
    set_owner(&mut ann.other_tab(), "");
    ann.reload();
    assert_nothing_is_left(&mut ann);
    ann.follow_invitation("table0");
    assert_eq!(ann.tables().invitation(), Some("table0"));
}

#[test]
fn signing_out_ends_a_race_against_the_computer() {
    let mut page = visitor(&TableServer::default(), 1);
    set_owner(&mut page, "@7");
    page.send(TableCommand::RaceComputer { name: "You".into(), strength: Strength::Gentle });
    set_owner(&mut page, "");
    assert_nothing_is_left(&mut page);
    assert_eq!(page.dealer, None);
}

#[test]
fn a_watcher_and_a_racer_can_reach_sign_out() {
    for mut page in [at_table(false).2, racing().1] {
        page.create("ann");
        assert!(page.board().at_table().is_some());
        page.send(Command::OpenDialog(Dialog::Account));
        assert_eq!(page.dialog(), Some(&Dialog::Account));
        page.start(SIGN_OUT);
        assert_nothing_is_left(&mut page);
    }
}
