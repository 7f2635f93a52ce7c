//! Games that are removed stay so, and a removal or a restart can be taken back.

use freecell_app::{Command, Event, OnLeaving, Remark, Store};

use crate::support::{Browser, Tab, game_keys};

fn two_tabs_on_one_game(browser: &Browser) -> (Tab, Tab) {
    let mut first = browser.open_ms1();
    first.play("1a");
    (first, browser.open())
}

#[test]
fn a_game_that_is_given_up_returns_from_no_other_tab() {
    for event in [Event::StorageChanged, Event::Hidden, Event::Shown] {
        let browser = Browser::default();
        let (mut first, mut asleep) = two_tabs_on_one_game(&browser);
        first.play("2b");
        first.send(Command::DealAtRandom(OnLeaving::GiveUp));
        asleep.send(event);
        assert_eq!(asleep.remark(), Some(&Remark::RemovedElsewhere));
        assert_eq!((asleep.boards(), game_keys(&browser).len()), (vec![first.summary()], 1));
    }
}

#[test]
fn nor_from_a_tab_that_is_loaded_again() {
    let browser = Browser::default();
    let (mut first, discarded) = two_tabs_on_one_game(&browser);
    first.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(browser.load(discarded.session.clone(), "").boards(), [first.summary()]);
}

#[test]
fn a_move_that_the_removal_did_not_know_of_stays() {
    let browser = Browser::default();
    let (mut first, mut second) = two_tabs_on_one_game(&browser);
    first.send(Command::DealAtRandom(OnLeaving::GiveUp));
    second.play("2b");
    second.reload();
    assert_eq!(second.summary(), "ms1 1a 2b");
}

#[test]
fn an_open_game_whose_save_was_only_cleared_is_stored_again() {
    let browser = Browser::default();
    let (mut first, _) = two_tabs_on_one_game(&browser);
    game_keys(&browser).iter().for_each(|key| browser.local.remove(key));
    first.send(Event::Hidden);
    assert_eq!(browser.open().summary(), "ms1 1a");
}

#[test]
fn a_removed_game_can_be_put_back_once() {
    let browser = Browser::default();
    let (mut tab, _) = two_tabs_on_one_game(&browser);
    let save = Box::new(tab.own().save().clone());
    tab.deal("2");
    tab.send(Command::Remove(save.clone()));
    assert_eq!(tab.boards(), ["2"]);
    tab.send(Command::PutBack(save.clone()));
    tab.send(Command::PutBack(save));
    tab.reload();
    assert_eq!(tab.boards(), ["2", "ms1 1a"]);
}

#[test]
fn undo_takes_back_a_restart_until_the_next_move() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    assert!(!tab.can(&Command::Undo));
    tab.play("1a 2b");
    let attempt = tab.own().save().id;
    tab.send(Command::Restart);
    assert_eq!(tab.remark(), Some(&Remark::Restarted));
    tab.send(Command::Restart);
    tab.reload();
    assert!(tab.can(&Command::Undo));
    tab.press("ctrl+z");
    assert_eq!((tab.boards(), tab.own().save().id), (vec!["ms1 1a 2b".to_owned()], attempt));

    tab.send(Command::Restart);
    tab.play("3a");
    tab.send(Command::Undo);
    assert!(!tab.can(&Command::Undo));
}
