//! Tabs that share their storage.

use freecell_app::{Command, Event, OnLeaving};
use freecell_engine::{Aid, Save};

use crate::support::{BEFORE_A_BLUNDER, Browser, LAST_CARD, game_keys, summary};

#[test]
fn a_tab_reloads_into_its_own_game() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    browser.open().deal("2&moves=1a");
    tab.reload();
    assert_eq!(tab.boards(), ["ms1", "2 1a"]);
}

#[test]
fn an_idle_tab_follows_its_own_game_even_through_an_undo() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open_ms1(), browser.open());
    first.play("1a");
    second.send(Event::StorageChanged);
    assert_eq!(second.scene().position, *first.game().position());
    second.send(Command::Undo);
    second.deal("2");
    first.send(Event::StorageChanged);
    assert_eq!((first.summary().as_str(), first.game().total()), ("ms1", 2));
    assert!(first.conflict().is_none());
}

#[test]
fn a_move_in_another_tab_takes_the_cards_out_of_the_hand() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open_ms1(), browser.open());
    second.press("1");
    assert!(second.is_holding());
    first.play("1a");
    second.send(Event::StorageChanged);
    assert!(!second.is_holding());
}

#[test]
fn a_sleeping_tab_does_not_bring_a_won_game_back() {
    let browser = Browser::default();
    let mut first = browser.open();
    first.follow(&format!("{LAST_CARD}&moves=1a"));
    let mut asleep = browser.open();
    first.play("ah");
    first.deal("2");
    asleep.send(Event::Shown);
    assert!(asleep.game().position().is_won());
    assert_eq!(browser.open().own().recent().saves, []);
}

#[test]
fn a_list_that_is_out_of_date_neither_removes_nor_undoes_later_moves() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open_ms1(), browser.open());
    first.play("1a");
    second.deal("2");
    let listed = Box::new(Save::clone(&second.own().recent().saves[0]));
    first.play("2b");
    second.send(Command::Remove(listed.clone()));
    second.send(Command::Resume(listed));
    assert_eq!(second.boards(), ["ms1 1a 2b"]);
}

#[test]
fn giving_up_keeps_the_moves_that_another_tab_has_made_since() {
    let browser = Browser::default();
    let mut first = browser.open_ms1();
    first.play("1a");
    let mut second = browser.open();
    first.play("2b");
    second.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(second.boards()[1..], ["ms1 1a 2b"]);
}

#[test]
fn time_alone_never_forks_a_game() {
    let browser = Browser::default();
    let mut first = browser.open_ms1();
    first.play("1a");
    let mut second = browser.open();
    first.pass_time(5_000);
    first.send(Event::Hidden);
    second.send(Event::Shown);
    assert_eq!(browser.open().own().save().clock_ms, 5_000);
    second.play("2b");
    first.send(Event::Shown);
    assert!(first.conflict().is_none() && second.conflict().is_none());
    assert_eq!(game_keys(&browser).len(), 1);
}

#[test]
fn the_list_shows_a_clock_that_another_tab_has_stored_under_the_same_key() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open_ms1(), browser.open());
    first.play("1a");
    second.deal("2");
    first.pass_time(5_000);
    first.send(Event::Hidden);
    second.send(Event::StorageChanged);
    assert_eq!(second.own().recent().saves[0].clock_ms, 5_000);
}

#[test]
fn either_choice_in_a_fork_keeps_both_boards() {
    for (takes_other, boards) in [(true, ["ms1 1a", "ms1 2b"]), (false, ["ms1 2b", "ms1 1a"])] {
        let browser = Browser::default();
        let (mut first, mut second) = (browser.open_ms1(), browser.open());
        first.play("1a");
        second.play("2b");
        let conflict = second.conflict().unwrap();
        assert_eq!((summary(&conflict.other.game).as_str(), conflict.device), ("ms1 1a", None));

        second.send(Command::ChooseBoard { takes_other });
        first.send(Event::StorageChanged);
        for tab in [&first, &second] {
            assert_eq!(tab.boards(), boards);
            assert!(tab.conflict().is_none());
        }
    }
}

#[test]
fn aids_that_two_tabs_note_are_both_kept_and_fork_nothing() {
    let browser = Browser::default();
    let mut first = browser.open();
    first.deal(BEFORE_A_BLUNDER);
    let mut second = browser.open();
    first.send(Command::Hint);
    first.answer_coach();
    second.play("68");
    for tab in [&mut second, &mut first] {
        tab.send(Event::StorageChanged);
        tab.answer_coach();
        tab.send(Event::Hidden);
    }
    for tab in [&first, &browser.open()] {
        assert_eq!(tab.aids(), [Aid::Imported, Aid::Hint, Aid::Warning]);
        assert!(tab.conflict().is_none());
    }
}
