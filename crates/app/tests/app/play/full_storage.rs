//! Storage that refuses writes.

use freecell_app::{Command, Dialog, Event, OnLeaving, StoreError};

use crate::support::{Browser, Tab, game_keys, save_of};

/// A tab on "ms1 2b", whose game another tab has taken on a line of 201 moves.
fn forked(browser: &Browser) -> Tab {
    let (mut first, mut second) = (browser.open_ms1(), browser.open());
    first.play(&format!("1a{}", " ab ba".repeat(100)));
    second.play("2b");
    second.send(Command::OpenDialog(Dialog::SaveOptions));
    assert!(second.conflict().is_some());
    second
}

fn totals(browser: &Browser) -> Vec<u32> {
    let mut totals: Vec<_> = browser.open().own().played().iter().map(|s| s.game.total()).collect();
    totals.sort_unstable();
    totals
}

#[test]
fn with_storage_blocked_play_goes_on_and_says_so() {
    let browser = Browser::default();
    browser.local.refuse(Some(StoreError::Blocked));
    let mut tab = browser.open_ms1();
    assert_eq!(tab.own().store_error(), Some(StoreError::Blocked));
    tab.play("1a 2b");
    tab.change_settings(|settings| settings.hide_clock = true);
    tab.send(Event::StorageChanged);
    tab.deal("2");
    assert_eq!(tab.boards(), ["2", "ms1 1a 2b"]);
    assert!(tab.settings().hide_clock);
}

#[test]
fn refused_games_last_for_the_visit_and_are_stored_once_there_is_room() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    browser.local.refuse(Some(StoreError::Full));
    tab.play("2b");
    tab.deal("2");
    assert_eq!(tab.own().store_error(), Some(StoreError::Full));
    assert_eq!(tab.boards(), ["2", "ms1 1a 2b"]);
    assert_eq!(browser.open().boards(), ["ms1 1a"], "the last stored revision stays");

    browser.local.refuse(None);
    tab.play("3c");
    assert_eq!(tab.own().store_error(), None);
    assert_eq!(browser.open().boards(), ["2 3c", "ms1 1a 2b"]);
}

#[test]
fn the_open_game_survives_a_reload_while_storage_is_full() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    browser.local.set_quota(Some(0));
    tab.play("1a 2b");
    tab.reload();
    assert_eq!(tab.boards(), ["ms1 1a 2b"]);
    assert_eq!(tab.own().store_error(), Some(StoreError::Full));
}

#[test]
fn removing_a_game_makes_room_for_a_refused_one() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("2&moves=1a,2b,3c,4d");
    tab.deal("ms1");
    browser.local.set_quota(Some(browser.local.bytes() + 100));
    tab.play("1a");
    assert_eq!(tab.own().store_error(), Some(StoreError::Full));
    tab.send(Command::Remove(Box::new((*tab.own().recent().saves[0]).clone())));
    assert_eq!(tab.own().store_error(), None);
    assert_eq!(browser.open().boards(), ["ms1 1a"]);
}

#[test]
fn closing_a_tab_stores_a_refused_game_even_if_the_open_one_needs_no_save() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    browser.local.refuse(Some(StoreError::Full));
    tab.send(Command::PutBack(Box::new(save_of("deal=3&moves=1a", 1))));
    browser.local.refuse(None);
    // This clears away the first tab's game, which has no move.
    browser.open().deal("2");
    tab.send(Event::Hidden);
    assert_eq!(tab.own().store_error(), None);
    assert_eq!(browser.open().boards(), ["2", "3 1a"]);
}

#[test]
fn a_fork_settled_while_storage_is_full_loses_neither_board() {
    let browser = Browser::default();
    let mut tab = forked(&browser);
    browser.local.refuse(Some(StoreError::Full));
    tab.send(Command::ChooseBoard { takes_other: false });
    assert!(tab.conflict().is_none());
    assert_eq!(game_keys(&browser).len(), 2);
    browser.local.refuse(None);
    tab.play("3c");
    assert_eq!((tab.own().store_error(), totals(&browser)), (None, vec![2, 201]));
}

#[test]
fn a_fork_settled_with_room_for_the_chosen_board_alone_keeps_the_other() {
    let browser = Browser::default();
    let mut tab = forked(&browser);
    browser.local.set_quota(Some(browser.local.bytes() + 900));
    tab.send(Command::ChooseBoard { takes_other: false });
    assert_eq!((tab.own().store_error(), totals(&browser)), (Some(StoreError::Full), vec![1, 201]));
}

#[test]
fn a_reload_after_a_fork_was_settled_in_full_storage_keeps_the_other_board() {
    let browser = Browser::default();
    let mut tab = forked(&browser);
    browser.local.set_quota(Some(0));
    tab.send(Command::ChooseBoard { takes_other: false });
    tab.send(Event::Hidden);
    browser.local.set_quota(None);
    let reloaded = browser.load(tab.session, "");
    assert_eq!((reloaded.summary().as_str(), totals(&browser)), ("ms1 2b", vec![1, 201]));
}

#[test]
fn giving_up_the_chosen_board_in_full_storage_keeps_the_other() {
    let browser = Browser::default();
    let mut tab = forked(&browser);
    browser.local.set_quota(Some(0));
    tab.send(Command::ChooseBoard { takes_other: false });
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(totals(&browser), [201]);
}
