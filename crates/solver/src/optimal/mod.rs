//! From a short line to the shortest: a proof raises the bound, and beams shorten the line, until
//! the two meet.

mod proof;
#[cfg(test)]
mod tests;

use freecell_engine::{Move, Position};

use crate::answer::SHORT_EFFORT;
use crate::line;
use crate::packed::Start;
use crate::short::Beam;
use proof::{Proof, RoundEnd};

pub struct Proving<const N: usize> {
    position: Position,
    line: Vec<Move>,
    proof: Proof<N>,
    beam: Option<Beam<N>>,
    /// That of the widest beam so far.
    effort: usize,
    /// What the beams that have ended have stored.
    spent: usize,
    budget: usize,
    room: usize,
}

impl<const N: usize> Proving<N> {
    /// It stores `budget` positions in all, and at most `room` at once.
    pub fn new(
        position: &Position,
        start: &Start<N>,
        line: Vec<Move>,
        budget: usize,
        room: usize,
    ) -> Proving<N> {
        let (position, proof) = (*position, Proof::new(start, budget.min(room)));
        Proving { position, line, proof, beam: None, effort: SHORT_EFFORT, spent: 0, budget, room }
    }

    pub fn stored(&self) -> usize {
        self.spent + self.proof.stored() + self.beam.as_ref().map_or(0, Beam::stored)
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// No win has fewer moves.
    pub fn bound(&self) -> usize {
        self.cards_in_play() + self.proof.bound()
    }

    /// Does about so much work, and returns whether that is the end of it.
    pub fn run(&mut self, start: &Start<N>, slice: usize) -> bool {
        while self.bound() < self.line.len() {
            if let Some(beam) = &mut self.beam {
                let pause_at = beam.stored().saturating_add(slice);
                if !beam.run(start, pause_at) {
                    return false;
                }
                if let Some(line) = beam.shorter_line(&self.line, &self.position, start) {
                    self.line = line;
                }
                self.spent += beam.stored();
                self.beam = None;
                self.proof.set_limit(self.room.min(self.budget - self.spent));
                continue;
            }
            match self.proof.run(start, slice) {
                Some(RoundEnd::Won(steps)) => {
                    self.line = line::moves(&steps, &self.position, start, proof::SCOPE);
                }
                Some(RoundEnd::RuledOut) => self.widen_beam(start),
                Some(RoundEnd::OutOfBudget) => break,
                None => return false,
            }
        }
        true
    }

    /// A round stores several times as much as the one before, and the last is spared if the line is
    /// already the shortest. So before a large round, a wider beam looks for that line.
    fn widen_beam(&mut self, start: &Start<N>) {
        let left = (self.room - self.proof.stored()).min(self.budget - self.stored());
        let effort = self.proof.stored().min(left / 4);
        if effort >= 2 * self.effort && self.bound() < self.line.len() {
            self.effort = effort;
            let mut beam = Beam::new(start, effort);
            beam.cost_to_beat = self.line.len() - self.cards_in_play();
            self.beam = Some(beam);
        }
    }

    fn cards_in_play(&self) -> usize {
        52 - self.position.cards_home()
    }
}
