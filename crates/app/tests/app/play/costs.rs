//! The player is told what help costs before it does.

use freecell_app::{Command, CostlyHelp, Dialog, OnLeaving, PlaybackControl};
use freecell_engine::Aid;

use crate::support::{Browser, TO_A_DEAD_END};

const SHOW_ME: Command = Command::Playback(PlaybackControl::Start);
const REVIEW: Command = Command::OpenDialog(Dialog::Review);

#[test]
fn playing_it_out_asks_once_in_a_game_and_costs_nothing_until_then() {
    let mut tab = Browser::default().open_ms1();
    tab.play("1a");
    for answer in [Command::CloseDialog, Command::AcceptCost(CostlyHelp::ShowMe)] {
        tab.send(SHOW_ME);
        tab.answer_coach();
        assert_eq!((tab.dialog(), tab.aids()), (Some(&Dialog::Cost(CostlyHelp::ShowMe)), vec![]));
        tab.send(answer);
    }
    tab.send(Command::Playback(PlaybackControl::Stop));
    tab.send(SHOW_ME);
    assert!(tab.playback().is_some());
}

#[test]
fn help_that_costs_nothing_asks_nothing() {
    let mut tab = Browser::default().open_ms1();
    tab.deal("39");
    tab.play(TO_A_DEAD_END);
    assert!(tab.is_lost() && tab.would_count_loss());
    tab.send(REVIEW);
    assert_eq!(tab.dialog(), Some(&Dialog::Review));

    tab.deal("617&moves=8a");
    tab.send(SHOW_ME);
    assert!(tab.playback().is_some() && !tab.counts());
}

#[test]
fn a_deal_that_the_solver_has_played_is_aided_from_then_on() {
    let browser = Browser::default();
    let mut tab = browser.open_ms1();
    tab.send(Command::AcceptCost(CostlyHelp::ShowMe));
    tab.answer_coach();
    tab.send(Command::Playback(PlaybackControl::Step));
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));

    let mut later = browser.open();
    for (link, aids) in [("ms1&cells=3", vec![Aid::Hint]), ("1", vec![]), ("ms11", vec![])] {
        later.deal(link);
        assert_eq!((later.aids(), later.counts()), (aids, true), "{link}");
    }
}
