//! A change of owner.

use freecell_app::{Command, Dialog, Event, OWNER_KEY, Store, Theme};

use crate::support::Browser;

fn signed_in() -> Browser {
    let browser = Browser::default();
    browser.local.set(OWNER_KEY, "@7").unwrap();
    browser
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
