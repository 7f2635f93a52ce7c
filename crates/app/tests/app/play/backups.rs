//! Taking in a backup's games and settings.

use freecell_app::{Command, Pace, Store, Theme};

use crate::support::{Browser, LAST_CARD, Server, game_keys, save_of};

#[test]
fn the_latest_game_takes_the_place_of_one_with_no_move() {
    let won = save_of(&format!("{LAST_CARD}&moves=1h"), 3);
    let saves = [save_of("deal=2&moves=1a", 2), save_of("deal=1&moves=1a", 1), won];
    let mut tab = Browser::default().open_ms1();
    tab.restore(&saves);
    assert_eq!(tab.boards(), ["2 1a", "1 1a"]);
    assert_eq!(tab.restored_games(), 2);
}

#[test]
fn a_game_with_moves_stays_open_and_a_second_restore_adds_nothing() {
    let (browser, save) = (Browser::default(), save_of("deal=2&moves=1a", 1));
    let mut tab = browser.open_ms1();
    tab.play("1a");
    for added in [1, 0] {
        tab.restore(&[save.clone(), save.clone()]);
        assert_eq!(tab.restored_games(), added);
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
    assert_eq!((tab.restored_games(), game_keys(&browser).len()), (0, 1));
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
