//! A move as fc-solve spells it out.

use crate::formats::text::words;
use crate::{Move, NotationError, Pile, Position, Suit};

/// `Move 2 cards from stack 0 to stack 5`, which counts places from 0.
#[derive(Clone, Copy)]
pub struct Sentence {
    from: Pile,
    /// `None` is the foundations.
    to: Option<Pile>,
    count: usize,
}

impl Sentence {
    pub fn parse(line: &str) -> Option<Sentence> {
        let line = line.to_ascii_lowercase();
        let words: Vec<&str> = words(&line).collect();
        let ["move", count, "card" | "cards", "from", kind, from, "to", to_kind, to] = words[..]
        else {
            return None;
        };
        let pile = |kind, number: &str| match kind {
            "stack" => number.parse().ok().map(Pile::Column),
            "freecell" => number.parse().ok().map(Pile::Cell),
            _ => None,
        };
        Some(Sentence {
            from: pile(kind, from)?,
            to: if (to_kind, to) == ("the", "foundations") {
                None
            } else {
                Some(pile(to_kind, to)?)
            },
            count: if count == "a" { 1 } else { count.parse().ok()? },
        })
    }

    pub fn check(self, position: &Position) -> Result<Move, NotationError> {
        let home = Pile::Home(position.top(self.from).map_or(Suit::Clubs, |card| card.suit()));
        Ok(position.check(self.from, self.to.unwrap_or(home), self.count)?)
    }
}
