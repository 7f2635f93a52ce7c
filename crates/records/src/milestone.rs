//! What makes a win stand out.

use freecell_engine::{Aid, Save};

use crate::fact::Credit;
use crate::{Ledger, Statistics, Win};

const SHORTEST_STREAK_OF_WINS: u64 = 3;

/// The rarest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Milestone {
    FirstWin,
    ParBeaten,
    ParMatched,
    BestTime,
    FewestMoves,

    Wins(u64),
}

impl Milestone {
    /// All that a won game has earned, the rarest first. A game earns them with its first win.
    pub fn of(save: &Save, par: Option<usize>, ledger: &Ledger) -> Vec<Milestone> {
        let game = &save.game;
        let win = ledger
            .records
            .iter()
            .find(|record| record.id == save.series)
            .and_then(|record| record.win);
        let Some((score, credit)) = win.filter(|(score, _)| {
            (score.moves, score.clock_ms) == (game.total().into(), save.clock_ms)
        }) else {
            return Vec::new();
        };
        let others = ledger.records.iter().filter(|record| record.id != save.series);
        let others = Statistics::of(&Ledger { records: others.cloned().collect(), unreadable: 0 });
        let best = others.bests[usize::from(score.cells)].filter(|_| credit == Credit::First);
        // Hints follow the solver's own line.
        let par = par.filter(|_| game.aids().all(|aid| aid != Aid::Hint));

        let wins = Statistics::of(ledger).streak;
        let moves = Win::of(save).moves;
        let earned = [
            (others.all.won == 0, Milestone::FirstWin),
            (par.is_some_and(|par| moves < par as u64), Milestone::ParBeaten),
            (par.is_some_and(|par| moves == par as u64), Milestone::ParMatched),
            (
                best.is_some_and(|best| score.clock_ms / 1000 < best.clock_ms / 1000),
                Milestone::BestTime,
            ),
            (best.is_some_and(|best| moves < best.moves), Milestone::FewestMoves),
            (wins >= SHORTEST_STREAK_OF_WINS, Milestone::Wins(wins)),
        ];
        earned
            .into_iter()
            .filter_map(|(is_earned, milestone)| is_earned.then_some(milestone))
            .collect()
    }
}
