use freecell_engine::{Move, Position};

use crate::fast::weights::PLANS;
use crate::fast::{Attempt, Ending};
use crate::line;
use crate::packed::{Scope, Start};
use crate::short::{self, Beam};
use crate::tree::MAX_NODES;

/// What kind of winning line to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Any.
    Fast,
    /// One of few moves.
    Short {
        /// How much of the budget may go into shortening a win. More gives shorter lines.
        effort: usize,
    },
}

impl Mode {
    /// Short mode with an effort that comes within a move of the best line, on average.
    pub const SHORT: Mode = Mode::Short { effort: 70_000 };
}

/// A budget that settles nearly every position, in about 450 MB at most.
pub const DEFAULT_BUDGET: usize = 10_000_000;

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can, by these moves, which the engine has accepted under the position's own rules.
    Winnable(Vec<Move>),
    /// A complete search, take-backs included, found no win.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

/// The end of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What it found.
    pub verdict: Verdict,
    /// How many positions it stored, which is never more than the budget, if it had one.
    pub positions: usize,
}

/// Searches to the end, storing at most `budget` positions.
pub fn solve(position: &Position, mode: Mode, budget: usize) -> Answer {
    Search::new(position, mode, budget).run(usize::MAX).expect("no budget outlasts this slice")
}

#[expect(clippy::large_enum_variant, reason = "there is one, and it is mostly an attempt")]
enum Stage {
    /// An attempt under the plan with this index.
    Settling(usize, Attempt),
    /// Holds the line to fall back on.
    Shortening(Vec<Move>, Box<Beam>),
    Done(Verdict),
}

/// A search that runs in slices, and may be dropped between them. Its answer is the same however
/// it is sliced.
pub struct Search {
    position: Position,
    start: Start,
    mode: Mode,
    prefers_safe_cards: bool,
    budget: usize,
    /// The most positions that any one stage may store.
    room: usize,
    /// Positions stored by the stages that have ended.
    spent: usize,
    stage: Stage,
}

impl Search {
    /// A search that will store at most `budget` positions.
    pub fn new(position: &Position, mode: Mode, budget: usize) -> Search {
        Search::limited(position, mode, budget.min(MAX_NODES), MAX_NODES)
    }

    /// A search that is limited by memory alone: it holds at most `room` positions at once. The
    /// quick plans free theirs, so the complete search still has all of the room for a proof.
    pub fn with_room(position: &Position, mode: Mode, room: usize) -> Search {
        Search::limited(position, mode, usize::MAX, room.min(MAX_NODES))
    }

    /// Makes short mode lean to lines that send few cards home before they are safe, since a
    /// player has to move those by hand.
    pub fn preferring_safe_cards(self) -> Search {
        Search { prefers_safe_cards: true, ..self }
    }

    fn limited(position: &Position, mode: Mode, budget: usize, room: usize) -> Search {
        let mut search = Search {
            position: *position,
            start: Start::new(position),
            mode,
            prefers_safe_cards: false,
            budget,
            room,
            spent: 0,
            stage: Stage::Done(Verdict::Unknown),
        };
        search.begin_attempt(0);
        search
    }

    /// Searches about `slice` positions further, and gives the answer if it has come.
    pub fn run(&mut self, slice: usize) -> Option<Answer> {
        let pause_at = self.positions().saturating_add(slice.max(1));
        loop {
            let stage_pause = pause_at.saturating_sub(self.spent);
            match &mut self.stage {
                Stage::Settling(index, attempt) => {
                    let ending = attempt.run(&self.start, stage_pause)?;
                    let index = *index;
                    self.spent += attempt.stored();
                    self.end_attempt(index, ending);
                }
                Stage::Shortening(known, beam) => {
                    let found = beam.run(&self.start, stage_pause)?;
                    self.spent += beam.stored();
                    let found = found
                        .map(|steps| line::moves(&steps, &self.position, &self.start, short::SCOPE))
                        .filter(|found| found.len() < known.len());
                    self.stage =
                        Stage::Done(Verdict::Winnable(found.unwrap_or(std::mem::take(known))));
                }
                Stage::Done(verdict) => {
                    return Some(Answer { verdict: verdict.clone(), positions: self.spent });
                }
            }
        }
    }

    fn positions(&self) -> usize {
        self.spent
            + match &self.stage {
                Stage::Settling(_, attempt) => attempt.stored(),
                Stage::Shortening(_, beam) => beam.stored(),
                Stage::Done(_) => 0,
            }
    }

    fn left(&self) -> usize {
        self.room.min(self.budget - self.spent)
    }

    fn begin_attempt(&mut self, index: usize) {
        let left = self.left();
        if let Some(plan) = PLANS.get(index).filter(|_| left > 0) {
            self.stage = Stage::Settling(index, Attempt::new(&self.start, plan, left));
        }
    }

    fn end_attempt(&mut self, index: usize, ending: Ending) {
        // Frees this attempt's memory before the next stage takes its own.
        self.stage = Stage::Done(Verdict::Unknown);
        match (ending, PLANS[index].scope) {
            (Ending::Won(steps), scope) => {
                let line = line::moves(&steps, &self.position, &self.start, scope);
                let left = match self.mode {
                    Mode::Fast => 0,
                    Mode::Short { effort } => effort.min(self.left()),
                };
                self.stage = if left > 0 && !steps.is_empty() {
                    let mut beam = Box::new(Beam::new(&self.start, left));
                    beam.sent_early = self.prefers_safe_cards.then(Vec::new);
                    Stage::Shortening(line, beam)
                } else {
                    Stage::Done(Verdict::Winnable(line))
                };
            }
            (Ending::Exhausted, Scope::Complete) => self.stage = Stage::Done(Verdict::Unwinnable),
            // Another plan of this scope would only see the same positions in another order.
            (Ending::Exhausted, scope) => {
                let same_scope = PLANS[index..].iter().take_while(|plan| plan.scope == scope);
                self.begin_attempt(index + same_scope.count());
            }
            (Ending::OutOfBudget, _) => self.begin_attempt(index + 1),
        }
    }
}
