//! A browser that is killed before it has written localStorage to disk.

use freecell_app::{Command, OnLeaving, Theme};

use crate::support::{Browser, game_keys};

#[test]
fn moves_and_settings_come_back_from_the_second_copy() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    browser.write_second_copy();
    browser.write_to_disk();
    tab.play("2b 3c");
    tab.send(Command::Undo);
    tab.change_settings(|settings| settings.theme = Theme::Dark);
    browser.write_second_copy();
    tab.play("4c");
    browser.kill();

    let tab = browser.open();
    assert_eq!((tab.boards(), tab.game().total()), (vec!["ms1 1a 2b".to_owned()], 4));
    assert_eq!((tab.settings().theme, game_keys(&browser).len()), (Theme::Dark, 1));
}

#[test]
fn a_game_that_was_removed_stays_so_through_any_number_of_kills() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    browser.write_second_copy();
    browser.write_to_disk();
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    for _ in 0..2 {
        browser.write_second_copy();
        browser.kill();
        assert_eq!(browser.open().boards(), [tab.summary()]);
    }
}

#[test]
fn the_second_copy_takes_back_nothing_that_is_later_on_disk() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    browser.write_second_copy();
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    browser.write_to_disk();
    browser.kill();
    assert_eq!(browser.open().boards(), [tab.summary()]);
}

#[test]
fn a_copy_that_does_not_fit_leaves_the_earlier_revision() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    browser.write_second_copy();
    browser.write_to_disk();
    tab.play("2b 3c 4d");
    browser.write_second_copy();
    browser.kill();
    browser.local.set_quota(Some(browser.local.bytes()));
    assert_eq!(browser.open().summary(), "ms1 1a");
}
