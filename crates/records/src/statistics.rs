use crate::fact::Credit;
use crate::{Ledger, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub played: u64,
    pub won: u64,
    pub lost: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bests {
    pub clock_ms: u64,
    pub moves: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub all: Tally,
    /// Easy to Expert.
    pub by_grade: [Tally; 4],
    pub unaided_wins: u64,
    pub streak: u64,
    pub best_streak: u64,
    pub median_clock_ms: Option<u64>,
    pub median_moves: Option<u64>,
    /// The mean of a winning line's moves less its par, to the nearest move.
    pub over_par: Option<i64>,
    /// By the number of free cells.
    pub bests: [Option<Bests>; 5],
}

impl Tally {
    /// Wins in each hundred games won or lost. It is 0 or 100 only where that is exact.
    pub fn win_rate(self) -> Option<u64> {
        let decided = self.won + self.lost;
        let rounded = (self.won * 100 + decided / 2).checked_div(decided)?;
        Some(rounded.clamp(u64::from(self.won > 0), 100 - u64::from(self.lost > 0)))
    }

    fn count(&mut self, outcome: Outcome) {
        self.played += 1;
        self.won += u64::from(outcome == Outcome::Won);
        self.lost += u64::from(outcome == Outcome::Lost);
    }
}

impl Statistics {
    pub fn of(ledger: &Ledger) -> Statistics {
        let mut totals = Statistics::default();
        let mut results = Vec::new();
        let mut clocks = Vec::new();
        let mut moves = Vec::new();
        let mut over_par = 0;
        let mut wins_with_par = 0;
        for record in &ledger.records {
            totals.all.count(record.outcome());
            let grade = record.rating.and_then(|rating| rating.grade);
            if let Some(tally) = grade.and_then(|grade| totals.by_grade.get_mut(grade as usize)) {
                tally.count(record.outcome());
            }
            if let Some(result) = record.first_result() {
                results.push(result);
            }

            let (Some(win), Some(ending)) = (record.first_win(), record.totals()) else { continue };
            clocks.push(win.clock_ms);
            moves.push(win.moves);
            totals.unaided_wins += u64::from(win.credit >= Credit::Unaided);
            if let Some(par) = record.par() {
                over_par += win.moves as i64 - i64::from(par as u32);
                wins_with_par += 1;
            }
            if win.credit == Credit::First {
                let best = totals.bests[usize::from(ending.cells)]
                    .get_or_insert(Bests { clock_ms: u64::MAX, moves: u64::MAX });
                best.clock_ms = best.clock_ms.min(win.clock_ms);
                best.moves = best.moves.min(win.moves);
            }
        }
        results.sort_unstable();
        for (_, is_win) in results {
            totals.streak = if is_win { totals.streak + 1 } else { 0 };
            totals.best_streak = totals.best_streak.max(totals.streak);
        }
        totals.over_par = (2 * over_par + wins_with_par).checked_div_euclid(2 * wins_with_par);
        Statistics { median_clock_ms: median(clocks), median_moves: median(moves), ..totals }
    }
}

fn median(mut values: Vec<u64>) -> Option<u64> {
    values.sort_unstable();
    let lower = values.get(values.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(values[values.len() / 2]))
}
