//! What a move, a refusal and the helpers tell the player.

use freecell_app::{Announcement, Command, Effect, Intent, Remark, Sound};
use freecell_engine::{Card, Pile, Refusal, Standing};

use crate::support::{Browser, ENDGAME, LAST_CARD, READY_TO_FINISH};

#[test]
fn a_refusal_says_why_and_puts_the_cards_down() {
    let mut tab = Browser::default().open_ms1();
    tab.press("1 a 2 a");
    assert!(matches!(tab.remark(), Some(Remark::Refused(Refusal::CellTaken(_)))));
    assert_eq!((tab.summary().as_str(), tab.is_holding()), ("ms1 1a", false));
    tab.play("2b");
    assert_eq!(tab.remark(), None);
}

#[test]
fn moves_undos_and_their_absence_are_announced() {
    let mut tab = Browser::default().open_ms1();
    let start = *tab.game().position();
    assert_eq!(tab.last_announcement(), Some(&Announcement::Opened));
    tab.play("1a");
    assert_eq!(tab.last_announcement(), Some(&Announcement::Moved { before: start }));
    let before = *tab.game().position();
    for (command, announcement) in [
        (Command::Redo, Announcement::NothingToRedo),
        (Command::Undo, Announcement::Undone { before }),
        (Command::Undo, Announcement::NothingToUndo),
    ] {
        tab.send(command);
        assert_eq!(tab.last_announcement(), Some(&announcement));
    }
}

#[test]
fn safe_cards_follow_a_move_home_in_one_undo_step() {
    let mut tab = Browser::default().open();
    tab.change_settings(|settings| settings.auto_safe = true);
    tab.deal("617");
    tab.play("8a 8b");
    let just_played = tab.scene().just_played;
    assert!(just_played.len() > 1 && just_played == tab.game().moves()[1..]);
    tab.send(Command::Undo);
    assert_eq!((tab.summary().as_str(), tab.scene().just_played), ("617 8a", vec![]));
}

#[test]
fn the_helpers_say_when_they_can_do_nothing() {
    let mut tab = Browser::default().open_ms1();
    tab.press("s");
    assert_eq!(tab.remark(), Some(&Remark::NothingToSendHome));
    tab.press("f");
    assert_eq!(tab.remark(), Some(&Remark::CannotAutoFinish));
    assert!(!tab.can(&Command::AutoFinish));

    tab.follow(READY_TO_FINISH);
    assert!(tab.can(&Command::AutoFinish));
    tab.press("f f");
    assert_eq!((tab.standing(), tab.remark()), (Standing::Won, None));
}

#[test]
fn sounds_are_made_only_when_they_are_switched_on() {
    let all = [Sound::Place, Sound::Refusal, Sound::Place, Sound::Home, Sound::Win];
    for (is_on, expected) in [(true, &all[..]), (false, &[])] {
        let mut tab = Browser::default().open();
        tab.change_settings(|settings| settings.sound = is_on);
        tab.deal("617");
        tab.press("8 a 8 a 8 b 8 h");
        tab.follow(LAST_CARD);
        tab.play("1h");
        tab.effects.retain(|effect| matches!(effect, Effect::Sound(_)));
        assert_eq!(tab.effects, expected.iter().copied().map(Effect::Sound).collect::<Vec<_>>());
    }
}

#[test]
fn a_card_that_is_aimed_at_moves_or_the_player_is_told() {
    let card = |name| Card::parse(name).unwrap();
    let mut tab = Browser::default().open();
    tab.follow(ENDGAME);
    let position = *tab.game().position();
    tab.send(Command::Board(Intent::put_anywhere(&position, Pile::Column(0), 1)));
    assert_eq!(tab.remark(), Some(&Remark::Refused(Refusal::Covered(card("KD")))));
    assert_eq!(tab.game().total(), 0);

    let run = position.pick_up(Pile::Column(0), 2).unwrap();
    tab.send(Command::Board(Intent::put(&position, run, Pile::Column(2)).aimed_at(run)));
    assert_eq!((tab.remark(), tab.game().total()), (Some(&Remark::MovedPart(card("JS"))), 1));
}
