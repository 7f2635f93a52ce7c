use freecell_app::Command;
use freecell_engine::{Aid, Card, Standing};

use crate::support::{Browser, LAST_CARD};

fn win_20_deals_by_hints(rule: &str) {
    let mut tab = Browser::default().open();
    for number in 1..=20 {
        // The last can be won only by taking a card back from home.
        let deal = if number == 20 { "ms4266168".to_owned() } else { number.to_string() };
        tab.change_settings(|settings| settings.auto_safe = number > 10);
        tab.deal(&format!("{deal}&rule={rule}"));
        let mut seen = Vec::new();
        while tab.standing() != Standing::Won {
            assert!(!seen.contains(tab.game().position()), "the hints for {deal} circle");
            seen.push(*tab.game().position());
            tab.send(Command::Hint);
            tab.answer_coach();
            assert!(tab.hint().is_some(), "no hint after {}", tab.summary());
            tab.send(Command::Hint);
        }
        assert_eq!(tab.aids(), [Aid::Hint]);
    }
}

#[test]
fn hints_alone_win_20_deals_under_the_doubling_rule() {
    win_20_deals_by_hints("doubling");
}

#[test]
fn hints_alone_win_20_deals_under_the_linear_rule() {
    win_20_deals_by_hints("linear");
}

#[test]
fn a_hint_points_at_a_move_which_the_player_may_make_by_hand() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("617");
    tab.send(Command::Hint);
    assert_eq!(tab.aids(), [], "asking is no help yet");
    tab.answer_coach();
    let hint = tab.hint().unwrap();
    assert_eq!(tab.scene().marked, [Card::parse("AS").unwrap()]);
    assert_eq!((tab.scene().hint, tab.game().total()), (Some(hint.chosen), 0));
    tab.play("85");
    assert_eq!((tab.hint(), browser.open().aids()), (None, vec![Aid::Hint]));
}

#[test]
fn a_hint_still_counts_after_a_restart() {
    let mut tab = Browser::default().open_ms1();
    tab.send(Command::Hint);
    tab.answer_coach();
    tab.send(Command::Restart);
    assert_eq!((tab.hint(), tab.aids()), (None, vec![Aid::Hint]));
}

#[test]
fn a_won_game_gets_no_hint() {
    let mut tab = Browser::default().open();
    tab.follow(LAST_CARD);
    tab.play("1h");
    tab.press("t");
    assert!(!tab.can(&Command::Hint));
    assert_eq!((tab.coach_task(), tab.remark(), tab.aids()), (None, None, vec![]));
}

#[test]
fn either_key_gives_a_hint_with_its_aim_and_then_plays_it() {
    let mut tab = Browser::default().open();
    tab.deal("24476");
    tab.press("p");
    tab.answer_coach();
    assert_eq!(tab.scene().marked, [Card::parse("AD").unwrap()]);
    let hinted = tab.scene().hint.unwrap();
    tab.press("t");
    assert_eq!(tab.game().moves(), [hinted]);
}
