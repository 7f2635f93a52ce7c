//! The warning for browsers that erase what a site has stored.

use freecell_app::account::Task;
use freecell_app::{Alert, Chunk, Command, Event};

use crate::support::{Browser, PASSWORD, Tab, WIN_617};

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

/// A return to a game, in a browser that erases.
fn return_to(browser: &Browser) -> Tab {
    let mut tab = browser.open();
    tab.send(Event::StorageIsTemporary);
    tab.load(Chunk::Online);
    tab.answer_all();
    tab
}

/// The player has been warned, and has made an account.
fn with_new_account(keeps_statistics: bool) -> Tab {
    let browser = Browser::default();
    browser.open_ms1().play("1a");
    let mut tab = return_to(&browser);
    assert_eq!(tab.alerts(), [Alert::StorageIsTemporary]);
    let (username, password) = ("ann".to_owned(), PASSWORD.to_owned());
    tab.complete(Task::Create { username, password, keeps_statistics, brings_data: true }).unwrap();
    tab
}

#[test]
fn it_comes_once_more_for_an_account_that_leaves_the_statistics_here() {
    let tab = with_new_account(false);
    assert_eq!(tab.alerts(), [Alert::StorageIsTemporary]);
    assert_eq!(return_to(&tab.browser).alerts(), []);
}

#[test]
fn an_account_that_holds_everything_ends_it_until_there_is_more_to_lose() {
    let mut tab = with_new_account(true);
    assert!(tab.alerts().is_empty() && return_to(&tab.browser).alerts().is_empty());
    tab.deal_and_play("ms2", "3b");
    let mut tab = return_to(&tab.browser);
    assert_eq!(tab.alerts(), [Alert::StorageIsTemporary]);

    tab.send(Command::Dismiss(Alert::StorageIsTemporary));
    tab.complete(Task::KeepStatistics(false)).unwrap();
    assert_eq!(tab.alerts(), [Alert::StorageIsTemporary]);
}
