//! Lists of moves in either dialect.

use std::fmt;

use crate::{BoardError, Card, Dialect, Move, NotationError, Position, Skipped, Suit};

/// Moves that were all legal from the position that they were read in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList {
    /// Every move, unwritten ones included.
    pub moves: Vec<Move>,
    /// The dialect that the text was read in.
    pub dialect: Dialect,
    /// The position after the last move.
    pub end: Position,
    /// The lines that were not read, if there are any.
    pub skipped: Option<Skipped>,
}

/// Why a text is no list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum MoveListError {
    #[error("The moves are over 1 MB, which is too long to be a game.")]
    TooLong,
    #[error("The text has no moves. A move is written like 3a, 35, 3h or 37v2.")]
    NoMoves,
    #[error("Move {number} (“{quote}”) cannot be played. {cause}")]
    BadMove { number: usize, quote: Quote, dialect: Dialect, cause: NotationError },
    #[error(
        "The moves were not read: line {line} (“{text}”) is in an unknown form. Moves are read in \
         standard notation (3a 35 3h), by card (5S to 6D), and as fc-solve prints them."
    )]
    UnknownForm { line: usize, text: String },
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// How a text gave a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quote {
    /// By these words.
    Text(String),
    /// By the board that begins on this line.
    BoardOnLine(usize),
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Quote::Text(text) => f.write_str(text),
            Quote::BoardOnLine(line) => write!(f, "the board on line {line}"),
        }
    }
}

impl MoveList {
    pub(crate) fn new(start: &Position, dialect: Dialect) -> MoveList {
        MoveList { moves: Vec::new(), dialect, end: *start, skipped: None }
    }

    /// Adds a move that [`MoveList::end`] made.
    pub(crate) fn push(&mut self, checked: Move) {
        self.end.apply(checked);
        self.moves.push(checked);
    }

    /// Adds the moves that the dialect leaves unwritten after a written one.
    pub(crate) fn push_unwritten(&mut self) {
        while self.dialect == Dialect::Catalogue
            && let Some(home) =
                self.end.next_move_home(&|card| goes_home_unwritten(&self.end, card))
        {
            self.push(home);
        }
    }
}

fn goes_home_unwritten(position: &Position, card: Card) -> bool {
    let mut opposite = Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
    position.rules().variant().builds_by_suit()
        || card.rank() <= 2
        || opposite.all(|suit| position.home_rank(suit) + 1 >= card.rank())
}
