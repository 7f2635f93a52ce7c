//! Show me.

use freecell_app::PlaybackControl::{ChangeSpeed, PauseOrResume, Step, Stop};
use freecell_app::{Command, Dialog, Event, Remark, Speed};
use freecell_engine::{Aid, Standing};

use crate::support::{Browser, Tab};

fn playing(deal: &str) -> Tab {
    let mut tab = Browser::default().open();
    tab.deal(deal);
    tab.send(Command::AcceptCost(freecell_app::CostlyHelp::ShowMe));
    tab.answer_coach();
    tab
}

/// Whether the next move is played after just so long.
fn moves_after(tab: &mut Tab, ms: u64) -> bool {
    let total = tab.game().total();
    tab.wait(ms - 1);
    let has_waited = tab.game().total() == total;
    tab.wait(1);
    has_waited && tab.game().total() == total + 1
}

#[test]
fn each_timer_plays_the_shown_move_until_the_game_is_won() {
    let mut tab = playing("617");
    assert_eq!(tab.aids(), [Aid::Hint], "the solver has not played yet");
    while let Some(hint) = tab.hint() {
        assert!(moves_after(&mut tab, 1000));
        tab.answer_coach();
        assert_eq!(tab.game().moves().last(), Some(&hint.chosen));
    }
    assert_eq!((tab.standing(), tab.playback()), (Standing::Won, None));
    assert_eq!(tab.aids(), [Aid::Hint, Aid::Solver]);
}

#[test]
fn a_pause_outlasts_the_timer_and_step_plays_one_move() {
    let mut tab = playing("617");
    tab.send(Command::Playback(PauseOrResume));
    tab.wait(5000);
    assert_eq!(tab.game().total(), 0);
    tab.send(Command::Playback(Step));
    tab.wait(5000);
    assert_eq!(tab.game().total(), 1);
    tab.send(Command::Playback(PauseOrResume));
    assert!(moves_after(&mut tab, 1000));
}

#[test]
fn each_change_of_speed_starts_the_wait_afresh() {
    let mut tab = playing("617");
    for ms in [500, 200, 2000, 1000, 500] {
        tab.wait(100);
        tab.send(Command::Playback(ChangeSpeed));
        assert!(moves_after(&mut tab, ms), "{ms}");
    }
    assert_eq!(tab.playback().unwrap().speed, Speed::Double);
}

#[test]
fn the_player_takes_over_by_stopping_lifting_a_card_or_leaving() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.send(Command::Playback(Stop)),
        |tab| tab.press("1"),
        |tab| tab.press("escape"),
        |tab| tab.deal("2"),
    ];
    for take_over in ways {
        let mut tab = playing("617");
        take_over(&mut tab);
        tab.wait(5000);
        assert_eq!((tab.playback(), tab.game().total()), (None, 0));
    }
}

#[test]
fn playback_waits_under_a_dialog_or_while_hidden() {
    let help = [Command::OpenDialog(Dialog::Help), Command::CloseDialog].map(Event::Command);
    for [pause, resume] in [help, [Event::Hidden, Event::Shown]] {
        let mut tab = playing("617");
        tab.send(pause);
        tab.wait(5000);
        assert_eq!(tab.aids(), [Aid::Hint]);
        tab.send(resume);
        assert!(moves_after(&mut tab, 1000));
    }
}

#[test]
fn playback_ends_at_once_where_no_move_wins() {
    let tab = playing("ms11982");
    assert!(matches!(tab.remark(), Some(Remark::NoHint(_))));
    assert_eq!(tab.playback(), None);
}
