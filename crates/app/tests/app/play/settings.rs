use freecell_app::{Command, Event, Felt, LightMode, Pace, Settings, Store, Theme};
use freecell_coach::Grade;
use freecell_engine::{DealKind, RunLimit, Variant};
use freecell_records::Ledger;

use crate::support::Browser;

const VERSION_1: &str = include_str!("../../../../../tests/fixtures/settings-v1.json");

/// What the fixture holds. Those from `speak_chat` on came later, and are as by default.
const CHOSEN: Settings = Settings {
    light: LightMode::OnRequest,
    auto_safe: true,
    one_tap: true,
    mark_next: true,
    hide_clock: true,
    theme: Theme::Dark,
    four_colours: true,
    left_handed: true,
    pace: Pace::Fast,
    sound: true,
    shortcuts: false,
    deal_kind: DealKind::Shuffle,
    run_limit: RunLimit::Linear,
    cells: 3,
    difficulty: Some(Grade::Medium),
    winnable_only: true,
    speak_chat: true,
    hide_moves: false,
    show_par: false,
    felt: Felt::Baize,
    large_print: false,
    is_beginner: false,
    send_home_offered: freecell_app::TimesOffered::Never,
    was_one_tap_offered: false,
    numbers_shown: None,
    difficulty_offered: None,
    variant: Variant::FreeCell,
    others_winnable_only: true,
};

/// The fixture is one object of plain strings, a pair to a line.
fn fixture() -> Vec<(&'static str, &'static str)> {
    let pair = |line: &'static str| Some((line.split('"').nth(1)?, line.split('"').nth(3)?));
    VERSION_1.lines().filter_map(pair).collect()
}

#[test]
fn version_1_settings_open_whole_and_shape_the_first_deal() {
    let browser = Browser::default();
    fixture().into_iter().for_each(|(key, word)| browser.local.set(key, word).unwrap());
    let tab = browser.open();
    assert_eq!(tab.settings(), CHOSEN);
    let rules = tab.game().start().rules();
    assert_eq!((rules.run_limit(), rules.cells()), (RunLimit::Linear, 3));
    assert_eq!(tab.game().deal().unwrap().kind(), DealKind::Shuffle);
    assert!(tab.scene().is_left_handed && tab.scene().is_one_tap);
}

#[test]
fn settings_are_stored_as_version_1_stored_them() {
    let browser = Browser::default();
    browser.open().send(Command::ChangeSettings(CHOSEN));
    browser.local.remove("freecell:setting:beginner");
    assert_eq!(browser.local.keys("freecell:setting:").len(), fixture().len());
    for (key, word) in fixture() {
        assert_eq!(browser.local.get(key).as_deref(), Some(word), "{key}");
    }
}

#[test]
fn an_unknown_word_means_the_default_and_is_left_alone() {
    let browser = Browser::default();
    browser.local.set("freecell:setting:theme", "sepia").unwrap();
    let mut tab = browser.open();
    assert_eq!(tab.settings().theme, Theme::System);
    tab.change_settings(|settings| settings.sound = true);
    assert_eq!(browser.local.get("freecell:setting:theme").as_deref(), Some("sepia"));
}

#[test]
fn two_tabs_that_change_different_settings_keep_both() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.open(), browser.open());
    first.change_settings(|settings| settings.theme = Theme::Dark);
    first.send(Command::SetNickname("Ada".to_owned()));
    second.change_settings(|settings| settings.speak_chat = false);
    second.send(Command::SetLanguage("ja".to_owned()));
    let both = Settings { theme: Theme::Dark, ..second.settings() };
    assert!(!both.speak_chat);
    for tab in [&mut first, &mut second] {
        tab.send(Event::StorageChanged);
        assert_eq!((tab.settings(), tab.nickname(), tab.language()), (both, "Ada", "ja"));
    }
}

#[test]
fn three_wins_without_help_bring_one_offer_of_the_next_difficulty() {
    let wins = |grade: &str| {
        let game = |at| {
            format!(
                "{at:016x} begun {at} deal={at}\n{at:016x} rated {grade} 80\n{at:016x} won {at} 90 9 4 first\n"
            )
        };
        Ledger::read(&(1..=3).map(game).collect::<String>(), Variant::FreeCell)
    };
    let beginner = Settings { is_beginner: true, ..Settings::default() };
    let on = |grade| Settings { difficulty: Some(grade), ..Settings::default() };
    for (settings, grade, offered) in [
        (beginner, "Easy", Some(Grade::Medium)),
        (Settings { difficulty_offered: Some(Grade::Medium), ..beginner }, "Easy", None),
        (Settings { cells: 1, ..beginner }, "Easy", None),
        (on(Grade::Medium), "Easy", None),
        (on(Grade::Medium), "Medium", Some(Grade::Hard)),
        (on(Grade::Expert), "Expert", None),
    ] {
        assert_eq!(settings.difficulty_to_offer(&wins(grade)), offered, "{grade} {settings:?}");
    }
}
