//! What one tab stores, and finds again.

use freecell_app::{Alert, Command, Event, GAMES_KEPT_BY_TRIM, OnLeaving, Store};
use freecell_engine::{Aid, RunLimit, Save, SaveError, UNDO_LIMIT};

use crate::support::{Browser, LAST_CARD, WIN_617, game_keys, summary};

const VERSION_1: &str = include_str!("../../../../engine/tests/fixtures/save-v1.json");
const VERSION_2: &str = include_str!("../../../../engine/tests/fixtures/save-v2.json");
const FIXTURE_KEY: &str = "freecell:game:35076b97b8041bf8:26f904a69c4a301e.0";

#[test]
fn each_action_is_stored_at_once_under_one_key() {
    let browser = Browser::default();
    browser.open_ms1().play("1a 2b");
    assert_eq!(game_keys(&browser).len(), 1);
    assert_eq!(browser.open().boards(), ["ms1 1a 2b"]);
}

#[test]
fn only_games_under_way_are_listed() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.deal("2&moves=1a");
    tab.follow(&format!("{LAST_CARD}&moves=1h"));
    tab.deal("3&moves=2a");
    let series = tab.own().save().series;
    tab.send(Command::Restart);
    assert_eq!(tab.boards(), ["3", "3 2a", "2 1a"]);
    assert_eq!((tab.own().save().series, game_keys(&browser).len()), (series, 4));
    assert_eq!(browser.open().summary(), "3");
}

#[test]
fn a_reload_keeps_the_board_the_total_and_both_undo_and_redo() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.play("1a 2b");
    tab.send(Command::Undo);
    tab.reload();
    assert_eq!((tab.summary().as_str(), tab.game().total()), ("ms1 1a", 3));
    tab.send(Command::Redo);
    assert_eq!(tab.summary(), "ms1 1a 2b");
    tab.press("u u");
    assert_eq!(tab.game().position(), tab.game().start());
}

#[test]
fn a_deal_is_won_with_the_tab_closed_halfway() {
    let (browser, (first_half, second_half)) = (Browser::default(), WIN_617.split_at(45 * 3));
    let mut tab = browser.open();
    tab.deal("617");
    tab.play(first_half.trim_end());
    let mut later = browser.open();
    later.play(second_half);
    assert_eq!((later.game().position().is_won(), later.game().total()), (true, 93));
}

#[test]
fn all_4096_undo_steps_survive_closing_the_tab() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal(&format!("ms1&moves=1a,2c{}", ",ab,ba".repeat(2048)));
    tab.play("3d");

    let (mut later, mut undone) = (browser.open(), 0);
    while later.can(&Command::Undo) {
        later.send(Command::Undo);
        undone += 1;
    }
    assert_eq!((undone, UNDO_LIMIT, later.game().total()), (4096, 4096, 4099 + 4096));
    later.reload();
    assert_eq!(later.summary(), "ms1 1a 2c ab");
    assert!(!later.can(&Command::Undo) && later.can(&Command::Redo));
}

#[test]
fn a_save_of_each_version_opens_whole() {
    let every_aid = [Aid::Imported, Aid::Hint, Aid::Warning, Aid::Rewind, Aid::Solver];
    for (text, aids) in [(VERSION_1, &every_aid[..1]), (VERSION_2, &every_aid)] {
        let browser = Browser::default();
        browser.local.set(FIXTURE_KEY, text).unwrap();
        let mut tab = browser.open();
        assert_eq!(tab.game(), &Save::from_json(text).unwrap().game);
        assert_eq!((tab.game().total(), tab.clock_ms(tab.now())), (7, Some(83_250)));
        assert_eq!(tab.game().position().rules().run_limit(), RunLimit::Linear);
        assert_eq!((tab.aids().as_slice(), tab.alerts()), (aids, &[][..]));
        assert_eq!(game_keys(&browser), [FIXTURE_KEY]);
        tab.send(Command::Redo);
        assert_eq!(tab.summary(), "ms24 4h 7a 7b 7h hsc 1d");
    }
}

#[test]
fn recent_games_can_be_resumed_or_removed() {
    let browser = Browser::default();
    let mut tab = browser.open();
    ["1&moves=1a", "2", "3&moves=1a,2b", "4"].iter().for_each(|link| tab.deal(link));
    assert_eq!(tab.boards(), ["4", "3 1a 2b", "1 1a"]);
    let recent = tab.own().recent().saves;
    tab.send(Command::Remove(Box::new(Save::clone(&recent[0]))));
    tab.send(Command::Resume(Box::new(Save::clone(&recent[1]))));
    assert_eq!(browser.open().boards(), ["1 1a"]);
    assert_eq!(game_keys(&browser).len(), 1);
}

#[test]
fn games_stay_in_the_order_of_play_when_the_clock_is_set_back() {
    let mut tab = Browser::default().open();
    for (deal, wall_ms) in [(1, 9_000), (2, 5_000), (3, 2_000), (4, 0)] {
        tab.own_clock.wall_ms = wall_ms;
        tab.deal(&format!("{deal}&moves=1a"));
    }
    assert_eq!(tab.boards(), ["4 1a", "3 1a", "2 1a", "1 1a"]);
}

#[test]
fn only_the_latest_20_won_games_stay() {
    let browser = Browser::default();
    let mut tab = browser.open();
    (0..25).for_each(|_| tab.follow(&format!("{LAST_CARD}&moves=1h")));
    tab.deal("1");
    assert_eq!(game_keys(&browser).len(), 20 + 1);
}

#[test]
fn a_long_list_is_trimmed_only_when_the_player_agrees() {
    let browser = Browser::default();
    let mut tab = browser.open();
    (1..=101).for_each(|deal| tab.deal(&format!("{deal}&moves=1a")));
    assert_eq!(tab.alerts(), []);
    tab.deal("102&moves=1a");
    assert_eq!(tab.alerts(), [Alert::ManyGames(101)]);
    tab.send(Command::Dismiss(Alert::ManyGames(101)));
    tab.deal("103");
    assert_eq!((tab.alerts(), tab.own().recent().saves.len()), (&[][..], 102));

    tab.reload();
    tab.send(Command::DealAtRandom(OnLeaving::Keep));
    assert_eq!(tab.alerts(), []);
    tab.send(Command::TrimRecentGames);
    let kept = browser.open().own().recent().saves;
    assert_eq!((kept.len(), summary(&kept[0].game).as_str()), (GAMES_KEPT_BY_TRIM, "102 1a"));
}

#[test]
fn a_save_that_is_damaged_while_it_is_open_is_stored_again_beside_the_damage() {
    for (text, is_newer) in [("{\"version\":1,", false), ("{\"version\":9}", true)] {
        let browser = Browser::default();
        let mut tab = browser.open_ms1();
        tab.play("1a");
        let key = game_keys(&browser).remove(0);
        browser.local.set(&key, text).unwrap();
        tab.reload();
        tab.play("2b");
        tab.deal("2");

        let unreadable = tab.own().recent().unreadable;
        assert_eq!((unreadable.len(), browser.local.get(&key).as_deref()), (1, Some(text)));
        assert_eq!(unreadable[0].error == SaveError::Newer(9), is_newer);
        assert_eq!(tab.boards(), ["2", "ms1 1a 2b"]);
    }
}

#[test]
fn an_unreadable_save_is_reported_until_dismissed_and_kept_until_removed() {
    let (browser, text) = (Browser::default(), VERSION_1.replace(":1,", ":99,"));
    browser.local.set(FIXTURE_KEY, &text).unwrap();
    let alert = Alert::Unreadable { saves: 1, first: SaveError::Newer(99) };
    let mut tab = browser.open();
    tab.reload();
    assert_eq!(tab.alerts(), std::slice::from_ref(&alert));

    tab.send(Command::Dismiss(alert));
    tab.reload();
    assert_eq!((tab.alerts(), browser.local.get(FIXTURE_KEY)), (&[][..], Some(text)));
    tab.send(Command::RemoveUnreadable { key: FIXTURE_KEY.to_owned() });
    assert_eq!((tab.own().recent().unreadable, browser.local.get(FIXTURE_KEY)), (vec![], None));
}

#[test]
fn a_save_under_the_key_of_another_is_unreadable() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    browser.local.set(&FIXTURE_KEY.replace(".0", ".1"), VERSION_2).unwrap();
    tab.send(Event::StorageChanged);
    let recent = tab.own().recent();
    assert_eq!((recent.saves.len(), recent.unreadable.len()), (0, 1));
}
