//! The warning for browsers that erase what a site has stored.

use freecell_app::{Alert, Event, OWNER_KEY, Store};

use crate::support::{Browser, WIN_617};

#[test]
fn it_comes_once_between_games_when_there_is_something_to_lose() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.send(Event::StorageIsTemporary);
    tab.deal("617");
    tab.play(WIN_617.strip_suffix(" 8h").unwrap());
    assert_eq!(tab.alerts(), []);
    tab.play("8h");
    assert_eq!(tab.alerts(), [Alert::StorageIsTemporary]);

    tab.reload();
    tab.send(Event::StorageIsTemporary);
    tab.deal("2");
    assert_eq!(tab.alerts(), []);
}

#[test]
fn a_return_to_a_game_brings_it_unless_an_account_has_the_game() {
    for (owner, alerts) in [("", 1), ("@7", 0)] {
        let browser = Browser::default();
        browser.local.set(OWNER_KEY, owner).unwrap();
        browser.open_ms1().play("1a");
        let mut tab = browser.open();
        tab.send(Event::StorageIsTemporary);
        assert_eq!(tab.alerts().len(), alerts);
    }
}
