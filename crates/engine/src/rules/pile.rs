use std::fmt::{self, Write};

use crate::Suit;

/// A place that holds cards. It displays as `1`–`10`, `a`–`g` and `k`, or `hc`, `hd`, `hh`, `hs`.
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
    /// The pile's character in move notation, where every foundation is `h`. Column 10 has two
    /// there, and gives the last.
    pub fn letter(self) -> char {
        match self {
            Pile::Column(9) => '0',
            // `h` is home.
            Pile::Cell(7) => 'k',
            Pile::Column(column) => char::from(b'1'.saturating_add(column)),
            Pile::Cell(cell) => char::from(b'a'.saturating_add(cell)),
            Pile::Home(_) => 'h',
        }
    }

    /// Appends it as the source of a move.
    pub(crate) fn write(self, text: &mut impl Write) -> fmt::Result {
        self.write_as_target(text)?;
        match self {
            Pile::Home(suit) => text.write_char(suit.letter().to_ascii_lowercase()),
            _ => Ok(()),
        }
    }

    pub(crate) fn write_as_target(self, text: &mut impl Write) -> fmt::Result {
        if self == Pile::Column(9) {
            text.write_char('1')?;
        }
        text.write_char(self.letter())
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}
