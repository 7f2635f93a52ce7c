//! A renewed link.

use freecell_app::tables::{TableCommand, TableError};
use freecell_table::Refusal;

use super::at_table;
use crate::support::{Network, Tab};

#[test]
fn one_who_was_removed_cannot_return_by_the_old_link() {
    let (_, mut ann, mut ben) = at_table(true);
    assert_eq!([&ann, &ben].map(|page| page.tables().controls().renew_link), [true, false]);
    ben.lose_network();
    ann.send(TableCommand::Remove(ben.me()));
    ann.send(TableCommand::RenewLink);
    assert_ne!(ann.table_id(), "table0");
    assert_eq!(ann.table_in_address(), Some(&*ann.table_id()));

    ben.reload();
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::OldLink)));
    assert!(!ben.tables().can_carry_on(&ben) && ben.tables().invitation().is_none());
    ben.join("table0", "Ben", true);
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::OldLink)));
    ben.join(&ann.table_id(), "Ben", true);
    assert_eq!(ben.names(), ["Ann", "Ben"]);
}

#[test]
fn those_who_are_away_keep_their_place_and_get_the_new_link() {
    let returns: [fn(&mut Tab, &str); 4] = [
        |page, _| page.wait(5_000),
        |page, _| page.reload(),
        |page, link| carry_on_in_new_tab(page, link),
        |page, _| carry_on_in_new_tab(page, "table0"),
    ];
    for come_back in returns {
        let (_, mut ann, mut ben) = at_table(true);
        let me = ben.me();
        ben.lose_network();
        ann.send(TableCommand::RenewLink);
        ben.network = Network::Up;
        come_back(&mut ben, &ann.table_id());
        assert_eq!((ben.me(), ben.dialog()), (me, None));
        assert_eq!(ben.tables().invitation_link(None, ""), ann.tables().invitation_link(None, ""));
    }
}

fn carry_on_in_new_tab(page: &mut Tab, link: &str) {
    *page = page.other_tab();
    page.follow_invitation(link);
    page.send(TableCommand::CarryOn);
}

#[test]
fn the_new_link_still_invites_one_whose_place_turns_out_to_be_gone() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.lose_network();
    ann.send(TableCommand::Remove(ben.me()));
    ann.send(TableCommand::RenewLink);
    carry_on_in_new_tab(&mut ben, &ann.table_id());
    assert_eq!(ben.tables().error(), Some(&TableError::Refused(Refusal::NoMember)));
    ben.send(TableCommand::Enter { name: "Ben".into(), sits: true });
    assert_eq!(ben.names(), ["Ann", "Ben"]);
}
