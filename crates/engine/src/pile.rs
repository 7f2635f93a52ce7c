use std::fmt::{self, Write};

use crate::Suit;

/// A place that holds cards. It displays as `1`–`8`, `a`–`d`, or `hc`, `hd`, `hh`, `hs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    /// A column, counted from 0.
    Column(u8),
    /// A free cell, counted from 0.
    Cell(u8),
    /// A suit's foundation.
    Home(Suit),
}

impl Pile {
    /// The pile's character in move notation, where every foundation is `h`.
    pub fn letter(self) -> char {
        match self {
            Pile::Column(column) => char::from(b'1'.saturating_add(column)),
            Pile::Cell(cell) => char::from(b'a'.saturating_add(cell)),
            Pile::Home(_) => 'h',
        }
    }

    pub(crate) fn columns() -> impl Iterator<Item = Pile> + Clone {
        (0..8).map(Pile::Column)
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())?;
        match self {
            Pile::Home(suit) => f.write_char(suit.letter().to_ascii_lowercase()),
            _ => Ok(()),
        }
    }
}
