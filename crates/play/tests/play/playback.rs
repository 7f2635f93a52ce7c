//! Show me.

use freecell_engine::{Aid, Standing};
use freecell_play::PlaybackControl::{ChangeSpeed, PauseOrResume, Step, Stop};
use freecell_play::testing::{Browser, Tab};
use freecell_play::{Command, Dialog, Effect, Event, Remark, Speed};

use crate::support::TabExt;

fn playing(deal: &str) -> Tab {
    let mut tab = Browser::default().open();
    tab.deal(deal);
    tab.run(Command::AcceptCost(freecell_play::CostlyHelp::ShowMe));
    tab.answer_coach();
    tab
}

/// The timers that were set since the last call.
fn take_timers(tab: &mut Tab) -> Vec<u64> {
    let timers = tab.effects.drain(..).filter_map(|effect| match effect {
        Effect::SetTimer { ms } => Some(ms),
        _ => None,
    });
    timers.collect()
}

#[test]
fn each_timer_plays_the_shown_move_until_the_game_is_won() {
    let mut tab = playing("617");
    assert_eq!(tab.aids(), [Aid::Hint], "the solver has not played yet");
    while let Some(hint) = tab.hint() {
        assert_eq!(take_timers(&mut tab), [1000]);
        tab.send(Event::Timer);
        assert_eq!(tab.game().moves().last(), Some(&hint.chosen));
    }
    assert_eq!((tab.standing(), tab.playback()), (Standing::Won, None));
    assert_eq!((take_timers(&mut tab), tab.aids()), (vec![], vec![Aid::Hint, Aid::Solver]));
}

#[test]
fn a_pause_outlasts_the_timer_and_step_plays_one_move() {
    let mut tab = playing("617");
    take_timers(&mut tab);
    tab.run(Command::Playback(PauseOrResume));
    tab.send(Event::Timer);
    assert_eq!(tab.game().total(), 0);
    tab.run(Command::Playback(Step));
    assert_eq!((tab.game().total(), take_timers(&mut tab)), (1, vec![]));
    tab.run(Command::Playback(PauseOrResume));
    assert_eq!(take_timers(&mut tab), [1000]);
}

#[test]
fn each_change_of_speed_starts_the_wait_afresh() {
    let mut tab = playing("617");
    (0..5).for_each(|_| tab.run(Command::Playback(ChangeSpeed)));
    tab.send(Event::Timer);
    assert_eq!(take_timers(&mut tab), [1000, 500, 200, 2000, 1000, 500, 500]);
    assert_eq!(tab.playback().unwrap().speed, Speed::Double);
}

#[test]
fn the_player_takes_over_by_stopping_lifting_a_card_or_leaving() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| tab.run(Command::Playback(Stop)),
        |tab| tab.press("1"),
        |tab| tab.press("escape"),
        |tab| tab.deal("2"),
    ];
    for take_over in ways {
        let mut tab = playing("617");
        take_over(&mut tab);
        tab.send(Event::Timer);
        assert_eq!((tab.playback(), tab.game().total()), (None, 0));
    }
}

#[test]
fn playback_waits_under_a_dialog_or_while_hidden() {
    let help = [Command::OpenDialog(Dialog::Help), Command::CloseDialog].map(Event::Command);
    for [pause, resume] in [help, [Event::Hidden, Event::Shown]] {
        let mut tab = playing("617");
        take_timers(&mut tab);
        tab.send(pause);
        tab.send(Event::Timer);
        assert_eq!((take_timers(&mut tab), tab.aids()), (vec![], vec![Aid::Hint]));
        tab.send(resume);
        assert_eq!((take_timers(&mut tab), tab.game().total()), (vec![1000], 0));
    }
}

#[test]
fn playback_ends_at_once_where_no_move_wins() {
    let mut tab = playing("ms11982");
    assert!(matches!(tab.remark(), Some(Remark::NoHint(_))));
    assert_eq!((tab.playback(), take_timers(&mut tab)), (None, vec![]));
}
