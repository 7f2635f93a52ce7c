//! What the player is told of an attempt, as data. The page has the words.

use freecell_engine::{Card, Move, Pile, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    /// There is nothing to say yet.
    Open,
    /// The last move is taken back after a moment.
    Wrong(Mistake),
    /// A goal is reached in time, or a game is saved.
    Solved,
    /// The goal was within reach until this move, counted from 1.
    OutOfMoves {
        spoilt_by: usize,
    },
    ReachedLate,
    /// A hint has gone back to before this move, which put the goal out of reach.
    WentBack {
        spoilt_by: usize,
    },
    Thinking,
    /// The moves so far are harmless, but have yet to face the choice.
    Undecided,
    /// The win is so many moves shorter than after the played move, and longer than the coach's.
    Better {
        saved: usize,
        missed: usize,
    },
    /// The solution that is shown has come to its end.
    Shown,
}

impl Status {
    pub fn is_success(self) -> bool {
        matches!(self, Status::Solved | Status::Better { .. })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    TakesBack(Card),
    /// From one cell to another, or a whole column to an empty one.
    ChangesNothing,
    /// The card has a place on a column, or a cell is needed for another.
    WastesCell(Card),
    WastesColumn(Card),
    /// It puts one more card on this one, which is needed.
    Buries(Card),
    /// The card need not move, or not there.
    DoesNotHelp(Card),
    AsPlayed,
    Loses,
    NoShorter,
    /// The coach could not tell.
    Unproven,
}

pub(crate) fn changes_nothing(position: &Position, played: Move) -> bool {
    let is_whole_pile = position.cards(played.from()).len() == played.count();
    match (played.from(), played.to()) {
        (Pile::Cell(_), Pile::Cell(_)) => true,
        (Pile::Column(_), to @ Pile::Column(_)) => is_whole_pile && position.cards(to).is_empty(),
        _ => false,
    }
}
