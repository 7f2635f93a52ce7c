//! The course of a search: one plan after another until a verdict, and then a shorter line.

use freecell_engine::{Move, Position};

use crate::answer::SHORT_EFFORT;
use crate::fast::{Attempt, Ending, Plan, plans};
use crate::optimal::Proving;
use crate::packed::Start;
use crate::short::{self, Beam};
use crate::{Answer, Mode, Verdict, line};

#[expect(clippy::large_enum_variant, reason = "there is one, and it is mostly an attempt")]
enum Stage<const N: usize> {
    /// An attempt under the plan with this index.
    Settling(usize, Attempt<N>),
    /// Holds the line to fall back on.
    Shortening(Vec<Move>, Box<Beam<N>>),
    Proving(Box<Proving<N>>),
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
    bound: Option<usize>,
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
            bound: None,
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
                    if !beam.run(&self.start, stage_pause) {
                        return None;
                    }
                    self.spent += beam.stored();
                    let found = beam.shorter_line(known, &self.position, &self.start);
                    let line = found.unwrap_or_else(|| short::tidied(&self.position, known));
                    self.end_shortening(line);
                }
                Stage::Proving(proving) => {
                    if !proving.run(&self.start, slice.max(1)) {
                        return None;
                    }
                    self.spent += proving.stored();
                    self.bound = Some(proving.bound());
                    self.stage = Stage::Done(Verdict::Winnable(proving.line().to_vec()));
                }
                Stage::Done(verdict) => {
                    return Some(Answer {
                        verdict: verdict.clone(),
                        positions: self.spent,
                        bound: self.bound,
                    });
                }
            }
        }
    }

    /// While a win is being proven shortest: its length, and the bound so far.
    pub fn proof_so_far(&self) -> Option<(usize, usize)> {
        let Stage::Proving(proving) = &self.stage else { return None };
        Some((proving.line().len(), proving.bound()))
    }

    pub fn positions(&self) -> usize {
        self.spent
            + match &self.stage {
                Stage::Settling(_, attempt) => attempt.stored(),
                Stage::Shortening(_, beam) => beam.stored(),
                Stage::Proving(proving) => proving.stored(),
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

    fn end_shortening(&mut self, line: Vec<Move>) {
        if self.mode != Mode::Optimal {
            self.stage = Stage::Done(Verdict::Winnable(line));
        } else if self.left() == 0 {
            self.bound = Some(52 - self.position.cards_home());
            self.stage = Stage::Done(Verdict::Winnable(line));
        } else {
            let budget = self.budget - self.spent;
            let proving = Proving::new(&self.position, &self.start, line, budget, self.room);
            self.stage = Stage::Proving(Box::new(proving));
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
                    Mode::Optimal => SHORT_EFFORT.min(self.left() / 2),
                };
                if left > 0 && !steps.is_empty() {
                    let mut beam = Box::new(Beam::new(&self.start, left));
                    beam.sent_early = self.prefers_safe_cards.then(Vec::new);
                    self.stage = Stage::Shortening(line, beam);
                } else {
                    self.end_shortening(line);
                }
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
