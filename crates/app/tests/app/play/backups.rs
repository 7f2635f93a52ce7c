//! Taking in a backup's games and settings.

use freecell_app::{Command, OnLeaving, Pace, Store, Theme};

use crate::support::{Browser, LAST_CARD, Server, game_keys, save_of};

#[test]
fn the_latest_game_takes_the_place_of_one_with_no_move() {
    let won = save_of(&format!("{LAST_CARD}&moves=1h"), 3);
    let saves = [save_of("deal=2&moves=1a", 2), save_of("deal=1&moves=1a", 1), won];
    let mut tab = Browser::default().open_ms1();
    tab.restore(&saves);
    assert_eq!(tab.boards(), ["2 1a", "1 1a"]);
    assert_eq!(tab.restored_games(), Some(2));
}

#[test]
fn a_game_with_moves_stays_open_and_a_second_restore_adds_nothing() {
    let (browser, save) = (Browser::default(), save_of("deal=2&moves=1a", 1));
    let mut tab = browser.open_ms1();
    tab.play("1a");
    for added in [1, 0] {
        tab.restore(&[save.clone(), save.clone()]);
        assert_eq!(tab.restored_games(), Some(added));
        assert_eq!(browser.open().boards(), ["ms1 1a", "2 1a"]);
    }
}

#[test]
fn a_backup_carries_a_game_forward_and_never_back() {
    let mut source = Browser::new(&Server::default(), 1).open_ms1();
    source.play("1a");
    let earlier = source.own().save().clone();
    source.play("2b");
    let later = source.own().save().clone();

    let browser = Browser::default();
    let mut tab = browser.open();
    for save in [&earlier, &later, &earlier] {
        tab.restore(std::slice::from_ref(save));
    }
    assert_eq!(tab.boards(), ["ms1 1a 2b"]);
    assert_eq!((tab.restored_games(), game_keys(&browser).len()), (Some(0), 1));
}

#[test]
fn a_backup_sets_only_known_settings_that_the_player_has_not_chosen() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.change_settings(|settings| settings.theme = Theme::Light);
    let settings = [
        ("theme", "dark"),
        ("pace", "fast"),
        ("name", "Ada"),
        ("language", "de"),
        ("unheard-of", "on"),
    ];
    let settings = settings.map(|(key, word)| (key.to_owned(), word.to_owned())).to_vec();
    tab.send(Command::Restore { saves: Vec::new(), settings });
    assert_eq!((tab.settings().theme, tab.settings().pace), (Theme::Light, Pace::Fast));
    assert_eq!(tab.language(), "de");
    assert_eq!((tab.nickname(), browser.local.get("freecell:setting:unheard-of")), ("Ada", None));
}

#[test]
fn a_second_restore_brings_back_a_game_that_was_removed_but_none_that_was_given_up() {
    let saves = [save_of("deal=2&moves=1a", 2), save_of("deal=1&moves=1a", 1)];
    let mut tab = Browser::default().open_ms1();
    tab.restore(&saves);
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    tab.send(Command::Remove(Box::new(saves[1].clone())));
    tab.restore(&saves);
    assert_eq!(tab.boards(), ["1 1a"]);
}

#[test]
fn a_save_that_cannot_be_opened_comes_along_as_it_is() {
    let (key, text) = ("freecell:game:a1:b2", "{\"version\":9}");
    let (first, second) = (Browser::default(), Browser::default());
    first.local.set(key, text).unwrap();
    let name = first.open().own().recent().unreadable[0].name().to_owned();
    second.open().send(Command::RestoreUnreadable { name, text: text.to_owned() });
    assert_eq!(second.local.get(key).as_deref(), Some(text));
}
