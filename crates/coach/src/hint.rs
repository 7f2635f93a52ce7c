//! A move that the coach recommends, and why.

use freecell_engine::{Move, Position};

use crate::{Advice, Aim};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub chosen: Move,
    pub aim: Aim,
}

impl Hint {
    /// The desk adds the [`Advice`], so that its words are no part of the page's download.
    pub(crate) fn write(self, position: &Position) -> String {
        format!("{} {} {}", self.chosen, self.aim.write(), Advice::words(position, self))
    }

    pub(crate) fn parse(text: &str, position: &Position) -> Option<(Hint, Advice)> {
        let (notation, rest) = text.split_once(' ')?;
        let (aim, words) = rest.split_once(' ')?;
        let chosen = position.parse_move(notation).ok()?;
        Some((Hint { chosen, aim: Aim::parse(aim)? }, Advice { chosen, words: words.to_owned() }))
    }
}
