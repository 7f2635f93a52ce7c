//! One move as text: `3a`, `35`, `37v3`, `hs3`.

use std::fmt;
use std::iter::Peekable;

use strum::Display;

use crate::{Card, Move, Pile, Position, Refusal, Suit, Variant};

/// What a list of moves leaves unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Dialect {
    /// Every move is listed, and a bare move to an empty column is one card.
    Explicit,
    /// Published human solutions: a bare move to an empty column is the longest run that may
    /// move, and cards that no column needs go home unwritten after each move.
    Catalogue,
}

/// Why a piece of notation is no move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum NotationError {
    #[error("A move is a source and a destination, such as 3a, 35, 3h or 37v2.")]
    Unreadable,
    #[error("A count belongs only on a move to an empty column.")]
    MisplacedCount,
    #[error("{} is covered.", .0.label())]
    Covered(Card),
    #[error("No cell is free.")]
    NoFreeCell,
    #[error("No column is empty.")]
    NoEmptyColumn,
    #[error("That board does not come next in this game.")]
    OtherBoard,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// A move as written, which only a position can give its full meaning.
#[derive(Clone, Copy)]
pub(crate) struct Written {
    from: Pile,
    /// `None` is `h`: the foundation of whichever card moves.
    to: Option<Pile>,
    count: Option<usize>,
}

impl Written {
    pub(crate) fn parse(word: &str, variant: Variant) -> Option<Written> {
        let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase()).peekable();
        let from = match letters.next_if_eq(&'h') {
            Some(_) => Pile::Home(Suit::from_char(letters.next()?)?),
            None => column_or_cell(&mut letters, variant)?,
        };
        let to = match letters.next_if_eq(&'h') {
            Some(_) => None,
            None => Some(column_or_cell(&mut letters, variant)?),
        };
        let count = match letters.next() {
            None => None,
            Some('v') => Some(letters.next()?.to_digit(14).filter(|&count| count > 0)? as usize),
            Some(_) => return None,
        };
        letters.next().is_none().then_some(Written { from, to, count })
    }
}

fn column_or_cell(
    letters: &mut Peekable<impl Iterator<Item = char>>,
    variant: Variant,
) -> Option<Pile> {
    let letter = letters.next()?;
    let number = match letter.to_digit(10) {
        Some(1) if letters.next_if_eq(&'0').is_some() => 10,
        Some(digit) => digit as u8,
        None => {
            let cell = (0..variant.cells()).find(|&cell| Pile::Cell(cell).letter() == letter);
            return cell.map(Pile::Cell);
        }
    };
    (1..=variant.columns()).contains(&number).then(|| Pile::Column(number - 1))
}

impl Position {
    /// Reads one move in the explicit dialect and checks it.
    pub fn parse_move(&self, word: &str) -> Result<Move, NotationError> {
        self.parse_move_in(word, Dialect::Explicit)
    }

    pub(crate) fn parse_move_in(
        &self,
        word: &str,
        dialect: Dialect,
    ) -> Result<Move, NotationError> {
        let Written { from, to, count } =
            Written::parse(word, self.rules().variant()).ok_or(NotationError::Unreadable)?;
        let to = to.unwrap_or(Pile::Home(self.top(from).map_or(Suit::Clubs, |card| card.suit())));
        let count = match (count, self.is_empty_column(to)) {
            (Some(count), true) => count,
            (Some(_), false) => return Err(NotationError::MisplacedCount),
            (None, true) if dialect == Dialect::Catalogue => {
                self.run(from).len().min(self.run_limit_to_empty_column().unwrap_or(1))
            }
            (None, _) => self.count_that_fits(from, to).unwrap_or(1),
        };
        Ok(self.check(from, to, count)?)
    }
}

impl Move {
    /// The moves in explicit notation, separated by spaces.
    pub fn list(moves: &[Move]) -> String {
        Move::joined(moves, ' ')
    }

    pub(crate) fn joined(moves: &[Move], separator: char) -> String {
        let mut text = String::with_capacity(moves.len() * 4);
        for listed in moves {
            listed.write(&mut text);
            text.push(separator);
        }
        text.pop();
        text
    }

    /// Appends the notation without the formatter, since a save writes thousands of moves.
    pub(crate) fn write(self, text: &mut String) {
        self.from().write(text).expect("a string takes any text");
        self.to().write_as_target(text).expect("a string takes any text");
        if self.starts_column() && matches!(self.from(), Pile::Column(_)) {
            text.push('v');
            text.push(
                char::from_digit(self.count() as u32, 16).expect("a run has at most 13 cards"),
            );
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        f.write_str(&text)
    }
}
