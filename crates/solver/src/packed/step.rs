use super::cards::Card;

/// Places beyond the columns.
pub const CELL: u8 = 10;
pub const HOME: u8 = 11;

/// A move of a card, with any that lie on it.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    card: u8,
    pub from: u8,
    pub to: u8,
    /// How many cards go to cells first, from each of those two columns.
    pub digs: [u8; 2],
}

impl Step {
    pub fn new(card: Card, from: u8, to: u8) -> Step {
        Step { card: card as u8, from, to, digs: [0; 2] }
    }

    pub fn after_digging(self, at_source: u8, at_target: u8) -> Step {
        Step { digs: [at_source, at_target], ..self }
    }

    /// The moves that it adds to a line, in which each card goes home once in any case. One that
    /// is taken back must go home again.
    pub fn cost(self) -> u8 {
        self.digs[0] + self.digs[1] + u8::from(self.to != HOME) + u8::from(self.from == HOME)
    }

    pub fn card(self) -> Card {
        usize::from(self.card) % 64
    }
}
