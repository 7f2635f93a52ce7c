//! The course of a search: one plan after another until a verdict, and then a shorter line.

use freecell_engine::{Move, Position};

use crate::fast::{Attempt, Ending, Plan, plans};
use crate::packed::Start;
use crate::short::{self, Beam};
use crate::{Answer, Mode, Verdict, line};

#[expect(clippy::large_enum_variant, reason = "there is one, and it is mostly an attempt")]
enum Stage<const N: usize> {
    /// An attempt under the plan with this index.
    Settling(usize, Attempt<N>),
    /// Holds the line to fall back on.
    Shortening(Vec<Move>, Box<Beam<N>>),
    Done(Verdict),
}

pub struct Stages<const N: usize> {
    position: Position,
    start: Start<N>,
    plans: &'static [Plan],
    mode: Mode,
    pub prefers_safe_cards: bool,
    budget: usize,
    /// The most positions that any one stage may store.
    room: usize,
    /// Positions stored by the stages that have ended.
    spent: usize,
    stage: Stage<N>,
}

impl<const N: usize> Stages<N> {
    pub fn new(position: &Position, mode: Mode, budget: usize, room: usize) -> Stages<N> {
        let mut search = Stages {
            position: *position,
            start: Start::new(position),
            plans: plans(position.rules().variant()),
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
        if let Some(plan) = self.plans.get(index).filter(|_| left > 0) {
            self.stage = Stage::Settling(index, Attempt::new(&self.start, plan, left));
        }
    }

    fn end_attempt(&mut self, index: usize, ending: Ending) {
        // Frees this attempt's memory before the next stage takes its own.
        self.stage = Stage::Done(Verdict::Unknown);
        match (ending, self.plans[index].scope) {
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
            (Ending::Exhausted, scope) if scope.proves_losses() => {
                self.stage = Stage::Done(Verdict::Unwinnable);
            }
            // Another plan of this scope would only see the same positions in another order.
            (Ending::Exhausted, scope) => {
                let same_scope = self.plans[index..].iter().take_while(|plan| plan.scope == scope);
                self.begin_attempt(index + same_scope.count());
            }
            (Ending::OutOfBudget, _) => self.begin_attempt(index + 1),
        }
    }
}
