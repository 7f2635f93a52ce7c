use freecell_app::{Command, Dialog, OnLeaving};
use freecell_engine::{Deal, DealKind, Rules};

use crate::support::{Browser, LAST_CARD};

#[test]
fn new_game_asks_only_about_a_game_under_way() {
    for (link, asks) in [("", false), ("&moves=1a", true), ("&moves=1h", false)] {
        let mut tab = Browser::default().open();
        tab.follow(&format!("{LAST_CARD}{link}"));
        tab.send(Command::NewGame);
        assert_eq!(tab.dialog(), asks.then_some(&Dialog::NewGame), "{link}");
        assert_eq!(tab.game().deal().is_none(), asks);
    }
}

#[test]
fn the_answer_closes_the_dialog_and_keeps_or_drops_the_game() {
    for (leaving, recent) in [(OnLeaving::Keep, &["ms1 1a"][..]), (OnLeaving::GiveUp, &[])] {
        let browser = Browser::default();
        let mut tab = browser.open_ms1();
        tab.play("1a");
        tab.send(Command::NewGame);
        tab.send(Command::DealAtRandom(leaving));
        assert_eq!((tab.dialog(), tab.game().total()), (None, 0));
        assert_eq!(browser.open().boards()[1..], *recent);
    }
}

#[test]
fn a_random_deal_follows_the_settings_and_the_daily_deal_does_not() {
    let mut tab = Browser::default().open();
    tab.change_settings(|settings| (settings.deal_kind, settings.cells) = (DealKind::Microsoft, 2));
    tab.send(Command::NewGame);
    tab.answer_coach();
    assert_eq!(tab.game().deal().unwrap().kind(), DealKind::Microsoft);
    assert_eq!(tab.game().start().rules().cells(), 2);
    tab.send(Command::OpenDailyDeal { day: 20_000 });
    assert_eq!(*tab.game().start(), Deal::daily(20_000).position(Rules::default()));
}

#[test]
fn a_dialog_puts_the_cards_down_and_takes_the_place_of_another() {
    let mut tab = Browser::default().open_ms1();
    tab.press("1");
    tab.send(Command::OpenDialog(Dialog::Menu));
    assert!(!tab.is_holding() && tab.is_paused());
    tab.send(Command::OpenDialog(Dialog::Settings));
    assert_eq!(tab.dialog(), Some(&Dialog::Settings));
    tab.send(Command::CloseDialog);
    assert!(!tab.is_paused());
}

#[test]
fn the_review_needs_a_move() {
    let (mut tab, review) = (Browser::default().open_ms1(), Command::OpenDialog(Dialog::Review));
    assert!(!tab.can(&review));
    tab.play("1a");
    assert!(tab.can(&review));
}
