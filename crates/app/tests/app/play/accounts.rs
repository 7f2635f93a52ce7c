//! What the account client asks of the games, and a change of owner.

use freecell_engine::Save;
use freecell_app::{
    Command, Dialog, Effect, Event, OWNER_KEY, Offer, OnLeaving, Report, Store, SyncEvent, Theme,
};

use crate::support::{Browser, Tab, save_of};

fn signed_in() -> Browser {
    let browser = Browser::default();
    browser.local.set(OWNER_KEY, "@7").unwrap();
    browser
}

/// The tab's game, after these moves on another device.
fn carried_on(tab: &Tab, moves: &str) -> Box<Save> {
    let mut elsewhere = Browser::new(&Server::default(), 1).open();
    elsewhere.restore(std::slice::from_ref(tab.own().save()));
    elsewhere.play(moves);
    Box::new(elsewhere.own().save().clone())
}

#[test]
fn a_tab_follows_a_change_of_owner_and_each_keeps_their_own() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    tab.change_settings(|settings| settings.theme = Theme::Dark);

    browser.local.set(OWNER_KEY, "@7").unwrap();
    tab.send(Event::StorageChanged);
    tab.deal("2&moves=1a");
    assert_eq!((tab.boards(), tab.settings().theme), (vec!["2 1a".into()], Theme::System));
    assert_eq!(browser.local.keys("freecell@7:game:").len(), 1);

    browser.local.remove(OWNER_KEY);
    tab.send(Event::StorageChanged);
    assert_eq!((tab.boards(), tab.settings().theme), (vec!["ms1 1a".into()], Theme::Dark));
}

#[test]
fn a_press_on_a_game_that_has_just_gone_does_nothing() {
    let browser = signed_in();
    browser.open_ms1().play("1a");
    browser.local.remove(OWNER_KEY);
    let mut tab = browser.open();
    tab.deal("2&moves=1a");
    browser.local.set(OWNER_KEY, "@7").unwrap();
    tab.send(Command::Undo);
    assert_eq!(tab.boards(), ["ms1 1a"]);
}

#[test]
fn a_copy_from_another_device_carries_the_open_game_forward_and_never_back() {
    let mut tab = signed_in().open_ms1();
    tab.play("1a");
    let (earlier, later) = (Box::new(tab.own().save().clone()), carried_on(&tab, "2b"));
    for save in [later, earlier] {
        tab.send(Event::Sync(SyncEvent::Store(save)));
        assert_eq!(tab.boards(), ["ms1 1a 2b"]);
    }
}

#[test]
fn a_game_from_a_device_with_a_fast_clock_goes_behind_the_open_one() {
    let browser = signed_in();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    tab.send(Event::Sync(SyncEvent::Store(Box::new(save_of("deal=2&moves=1a", 1 << 50)))));
    assert_eq!(browser.open().boards(), ["ms1 1a", "2 1a"]);
}

#[test]
fn an_offer_is_a_conflict_whose_answer_is_reported() {
    let mut tab = signed_in().open_ms1();
    let offer = Offer { save: save_of("deal=2&moves=1a", 1), device: "Phone".to_owned() };
    tab.send(Event::Sync(SyncEvent::Offer(Some(Box::new(offer)))));
    assert_eq!(tab.conflict().unwrap().device, Some("Phone"));
    tab.send(Command::ChooseBoard { takes_other: true });
    assert!(tab.effects.contains(&Effect::Report(Report::Chose { takes_offer: true })));
}

#[test]
fn giving_up_is_reported_only_for_an_account() {
    for (browser, is_reported) in [(signed_in(), true), (Browser::default(), false)] {
        let mut tab = browser.open_ms1();
        tab.play("1a");
        let report = Effect::Report(Report::GivenUp(Box::new(tab.own().save().clone())));
        tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
        assert_eq!(tab.effects.contains(&report), is_reported);
    }
}

#[test]
fn a_move_or_a_dialog_about_the_game_keeps_another_from_its_place() {
    let browser = signed_in();
    let mut tab = browser.open();
    assert!(tab.is_as_resumed() && tab.is_at_rest());
    tab.play("1a");
    assert!(!tab.is_as_resumed());
    for (dialog, is_at_rest) in [(Dialog::Review, false), (Dialog::Account, true)] {
        tab.send(Command::OpenDialog(dialog));
        assert_eq!(tab.is_at_rest(), is_at_rest);
    }
}

#[test]
fn whether_the_host_has_accounts_is_remembered_for_a_visit_offline() {
    let browser = Browser::default();
    for has_accounts in [true, false] {
        browser.open().send(Event::HostAnswered { has_accounts });
        assert_eq!(browser.open().offers_account(), has_accounts);
    }
}
