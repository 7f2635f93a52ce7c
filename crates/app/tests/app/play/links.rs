use std::sync::Arc;

use freecell_app::{Alert, Command, Dialog, Remark, SEAT_KEY, Store};
use freecell_coach::Grade;
use freecell_engine::LinkError;

use crate::support::Browser;

#[test]
fn a_first_visit_opens_on_an_easy_deal_with_a_tip_and_a_reload_keeps_the_deal() {
    let browser = Browser::default();
    let mut tab = browser.open();
    let deal = tab.game().deal().unwrap();
    assert_eq!(Grade::of_number(deal.number().unwrap()), Some(Grade::Easy));
    assert_eq!(tab.remark(), Some(&Remark::Welcome));
    tab.reload();
    assert_eq!((tab.game().deal(), tab.remark()), (Some(deal), None));
}

#[test]
fn a_first_visit_by_a_link_has_the_tip_too() {
    let mut tab = Browser::default().load(Arc::default(), "deal=617");
    assert_eq!((tab.summary().as_str(), tab.remark()), ("617", Some(&Remark::Welcome)));
    tab.deal("618");
    assert_eq!(tab.remark(), None);
}

#[test]
fn a_bad_link_leaves_the_game_and_one_alert_until_a_good_one() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    ["deal=0", "deal=1&moves=1h", "nothing"].iter().for_each(|link| tab.follow(link));
    assert_eq!(tab.alerts(), [Alert::BadLink(LinkError::NoGame)]);
    assert_eq!(tab.boards(), ["ms1 1a"]);
    tab.follow("deal=2&cells=3&rule=linear&moves=1a");
    assert_eq!(tab.game().to_link(), "deal=2&rule=linear&cells=3&moves=1a");
    assert_eq!(tab.alerts(), []);
}

#[test]
fn a_link_to_a_game_under_way_offers_to_resume_it_or_start_over() {
    for (resumes, boards) in [(true, &["ms1 1a 2b"][..]), (false, &["ms1 1a", "ms1 1a 2b"])] {
        let mut tab = Browser::default().open_ms1();
        tab.play("1a 2b");
        let series = tab.own().save().series;
        tab.deal("2");
        tab.follow("deal=ms1&moves=1a");
        let Some(Dialog::Resume(games)) = tab.dialog().cloned() else { panic!("no offer") };
        assert_eq!(tab.summary(), "2");
        tab.send(if resumes {
            Command::Resume(Box::new(games.0))
        } else {
            Command::StartOver(games)
        });
        assert_eq!(tab.boards(), boards);
        assert_eq!((tab.dialog(), tab.own().save().series), (None, series));
    }
}

#[test]
fn a_link_with_other_rules_or_other_moves_is_another_game() {
    for link in ["deal=ms1&cells=3", "deal=ms1&moves=2a"] {
        let mut tab = Browser::default().open_ms1();
        tab.play("1a");
        tab.follow(link);
        assert_eq!((tab.dialog(), tab.game().to_link().as_str()), (None, link));
    }
}

#[test]
fn an_invitation_opens_friends_unless_the_tab_has_a_seat() {
    for (has_seat, dialog) in [(false, Some(&Dialog::Friends)), (true, None)] {
        let mut tab = Browser::default().open();
        if has_seat {
            tab.session.set(SEAT_KEY, "a seat").unwrap();
        }
        tab.follow("table=abc");
        assert_eq!(tab.address, "table=abc");
        assert_eq!(tab.dialog(), dialog);
    }
}

#[test]
fn a_link_opens_the_account() {
    let mut tab = Browser::default().open();
    tab.follow("account");
    assert_eq!(tab.dialog(), Some(&Dialog::Account));
}
