//! The shortest win: what it makes of the player's own, and watching it.

use freecell_app::practice::PracticeCommand;
use freecell_app::{Command, Dialog};
use freecell_engine::{Aid, Move};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};

use super::practising;
use super::reviews::review_last_game;
use crate::support::Tab;

/// Its proof is among the quickest.
const DEAL: &str = "ms3";

fn win(mode: Mode, before: impl FnOnce(&mut Tab)) -> Tab {
    let mut tab = practising();
    tab.proves_shortest = true;
    tab.deal(DEAL);
    before(&mut tab);
    let Verdict::Winnable(line) = solve(&tab.position(), mode, DEFAULT_BUDGET).verdict else {
        panic!("it can be won");
    };
    tab.play(&Move::list(&line));
    assert!(!tab.is_perfect());
    tab.answer_coach();
    tab
}

#[test]
fn a_game_is_perfect_if_it_is_as_short_as_any_and_had_no_help() {
    let ask_for_hint = |tab: &mut Tab| {
        tab.send(Command::Hint);
        tab.answer_coach();
    };
    assert!(win(Mode::Optimal, |_| {}).is_perfect());
    assert!(!win(Mode::Optimal, ask_for_hint).is_perfect());
    assert!(!win(Mode::Fast, |_| {}).is_perfect());
}

#[test]
fn watching_the_shortest_win_takes_nothing_from_a_win_but_helps_the_next() {
    let mut tab = win(Mode::Optimal, |_| {});
    tab.send(PracticeCommand::ShowShortestWin);
    assert_eq!(tab.dialog(), Some(&Dialog::ShortestWin));
    tab.send(Command::CloseDialog);
    assert_eq!((tab.dialog(), tab.is_perfect()), (None, true));
    tab.send(Command::Restart);
    assert_eq!(tab.aids(), [Aid::Hint]);
    tab.send(PracticeCommand::ShowShortestWin);
    assert_eq!(tab.dialog(), None);
}

#[test]
fn a_review_comes_back_after_its_shortest_win() {
    let mut tab = win(Mode::Fast, |_| {});
    tab.deal("617");
    tab.send(review_last_game(&tab));
    tab.answer_coach();
    tab.send(PracticeCommand::ShowShortestWin);
    assert_eq!(tab.dialog(), Some(&Dialog::ShortestWin));
    tab.send(Command::CloseDialog);
    assert_eq!((tab.dialog(), tab.aids()), (Some(&Dialog::PastReview), vec![]));
    assert!(tab.practice().reviewed_game(&tab).unwrap().shortest().is_some());
    assert!(tab.ledger().lines().any(|line| line.contains(" seen ") && line.contains(DEAL)));
}
