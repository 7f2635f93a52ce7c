use freecell_app::{Announcement, Dialog, Effect, Event, Key, LightMode, Prompt, Remark};
use freecell_coach::Light;
use freecell_engine::{Card, Pile, Standing};

use crate::support::{Browser, ENDGAME, Tab, WIN_617, key};

fn cards(tab: &Tab, pile: Pile) -> String {
    let names: Vec<_> = tab.game().position().cards(pile).iter().map(Card::to_string).collect();
    names.join(" ")
}

fn cursor_card(tab: &Tab) -> Option<Card> {
    tab.scene().cursor?.card(tab.game().position())
}

#[test]
fn a_deal_is_won_in_notation() {
    let mut tab = Browser::default().open();
    tab.deal("617");
    WIN_617.replace(' ', "").chars().for_each(|letter| tab.press(&letter.to_string()));
    assert_eq!((tab.standing(), tab.game().total()), (Standing::Won, 93));
}

#[test]
fn the_arrows_or_a_columns_key_again_choose_how_much_of_a_run_to_lift() {
    let mut tab = Browser::default().open();
    tab.follow(ENDGAME);
    tab.press("1");
    assert_eq!(tab.remark(), Some(&Remark::HowToLift));
    tab.press("arrowup arrowup arrowdown 8");
    assert_eq!(cards(&tab, Pile::Column(7)), "JS TH");
    tab.press("ctrl+z 1 1 1 8");
    assert_eq!(cards(&tab, Pile::Column(7)), "QH JS TH");
    tab.press("ctrl+z ctrl+shift+z h h a");
    assert_eq!([cards(&tab, Pile::Column(7)), cards(&tab, Pile::Cell(0))], ["QH JS TH", "7H"]);
    tab.press("u ctrl+y m");
    assert_eq!((cards(&tab, Pile::Cell(0)).as_str(), tab.game().position().cards_home()), ("", 28));
}

#[test]
fn only_the_games_keys_are_kept_from_the_browser() {
    let mut tab = Browser::default().open_ms1();
    for word in ["tab", "enter", " ", "q", "f5", "ctrl+r", "ctrl+1", "é", ""] {
        assert_eq!(tab.effects_of(Event::Key(key(word))), [], "{word}");
    }
    let effects = tab.effects_of(Event::Key(key("arrowright")));
    assert_eq!(effects, [Effect::ConsumeKey, Effect::FocusCursor]);
}

#[test]
fn a_key_that_is_held_down_repeats_only_steps_undo_and_redo() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a 2b");
    for name in ["u", "3", "n", "arrowright"] {
        tab.send(Event::Key(Key { is_repeat: true, ..key(name) }));
    }
    assert_eq!((tab.summary().as_str(), tab.is_holding(), tab.dialog()), ("ms1 1a", false, None));
    assert_eq!(tab.scene().cursor.unwrap().pile, Pile::Column(1));
}

#[test]
fn no_key_acts_under_a_dialog() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    tab.press("?");
    assert_eq!(tab.dialog(), Some(&Dialog::Keys));
    for word in ["2", "ctrl+z", "escape", "n"] {
        assert_eq!(tab.effects_of(Event::Key(key(word))), [], "{word}");
    }
}

#[test]
fn without_shortcuts_only_arrows_and_chords_work() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    tab.change_settings(|settings| settings.shortcuts = false);
    tab.press("2 b ? n ctrl+z end");
    assert_eq!((tab.summary().as_str(), tab.dialog()), ("ms1", None));
    assert_eq!(tab.scene().cursor.unwrap().pile, Pile::Column(7));
}

#[test]
fn piles_are_read_and_cards_are_found() {
    let (mut tab, ten) = (Browser::default().open_ms1(), Card::parse("TC").unwrap());
    tab.press("r");
    assert_eq!(tab.remark(), Some(&Remark::Prompt(Prompt::PileToRead)));
    tab.press("8");
    assert_eq!(tab.last_announcement(), Some(&Announcement::Pile(Pile::Column(7))));
    tab.press("w 1 0 c");
    assert_eq!(tab.last_announcement(), Some(&Announcement::Whereabouts(ten)));
    assert_eq!((cursor_card(&tab), tab.remark()), (Some(ten), None));
    tab.press("r q");
    assert_eq!(tab.remark(), Some(&Remark::Prompt(Prompt::NoSuchKey)));
}

#[test]
fn escape_puts_the_cards_down_first_and_then_hides_the_hint() {
    let mut tab = Browser::default().open_ms1();
    tab.press("t");
    tab.answer_coach();
    tab.press("1 escape");
    assert_eq!(tab.last_announcement(), Some(&Announcement::PutDown));
    assert!(!tab.is_holding() && tab.hint().is_some());
    tab.press("escape");
    assert_eq!(tab.hint(), None);
}

#[test]
fn the_keys_of_the_light_and_rewind_always_answer() {
    let mut tab = Browser::default().open_ms1();
    tab.answer_coach();
    tab.press("v x");
    assert_eq!(tab.last_announcement(), Some(&Announcement::Light(Light::Winnable)));
    assert_eq!(tab.remark(), Some(&Remark::NothingToRewind));
    tab.change_settings(|settings| settings.light = LightMode::Never);
    tab.press("v");
    assert_eq!(tab.remark(), Some(&Remark::LightIsOff));
}

#[test]
fn the_digits_and_letters_work_on_any_keyboard() {
    let mut tab = Browser::default().open_ms1();
    for (sign, code) in [("&", "Digit1"), ("a", "KeyQ"), ("é", "Digit2"), ("и", "KeyB")] {
        tab.press(&Key::name_of(sign, code));
    }
    assert_eq!(tab.summary(), "ms1 1a 2b");
    for (sign, code) in [("?", "Digit3"), ("7", "Digit2"), (",", "KeyM"), ("End", "Numpad1")] {
        assert_eq!(Key::name_of(sign, code), sign.to_lowercase());
    }
}
