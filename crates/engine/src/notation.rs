//! One move as text: `3a`, `35`, `37v3`, `hs3`.

use std::fmt;

use crate::{Card, Dialect, Move, Pile, Position, Refusal, Suit};

/// Why a piece of notation is no move in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
    pub(crate) fn parse(word: &str) -> Option<Written> {
        let mut letters = word.chars().map(|letter| letter.to_ascii_lowercase());
        let from = match letters.next()? {
            'h' => Pile::Home(Suit::from_char(letters.next()?)?),
            letter => column_or_cell(letter)?,
        };
        let to = match letters.next()? {
            'h' => None,
            letter => Some(column_or_cell(letter)?),
        };
        let count = match letters.next() {
            None => None,
            Some('v') => Some(letters.next()?.to_digit(14).filter(|&count| count > 0)? as usize),
            Some(_) => return None,
        };
        letters.next().is_none().then_some(Written { from, to, count })
    }
}

fn column_or_cell(letter: char) -> Option<Pile> {
    match letter {
        '1'..='8' => Some(Pile::Column(letter as u8 - b'1')),
        'a'..='d' => Some(Pile::Cell(letter as u8 - b'a')),
        _ => None,
    }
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
        let Written { from, to, count } = Written::parse(word).ok_or(NotationError::Unreadable)?;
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
        text.push(self.from().letter());
        if let Pile::Home(suit) = self.from() {
            text.push(suit.letter().to_ascii_lowercase());
        }
        text.push(self.to().letter());
        if self.starts_column() && matches!(self.from(), Pile::Column(_)) {
            text.push('v');
            text.extend(char::from_digit(self.count() as u32, 16));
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
