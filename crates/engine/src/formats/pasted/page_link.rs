//! The links of the site that open something other than a game.

use std::fmt;

use super::vocabulary::{LESSONS, PUZZLES};
use super::{link, phrase};
use crate::formats::text::Line;

/// What the page alone can open. It displays as the part of its address after `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageLink {
    /// With the link's value, which may be no puzzle's number.
    Puzzle(String),
    /// With the link's value, which may be no lesson's number.
    Lesson(String),
    /// An invitation to the table of this name.
    Table(String),
    /// The player's account.
    Account,
}

impl PageLink {
    /// The first such link, or else the puzzle or lesson whose title is the first line.
    pub(super) fn find(lines: &[Line]) -> Option<PageLink> {
        let mut words = lines.iter().flat_map(|(_, text)| text.split_whitespace());
        words.find_map(PageLink::in_word).or_else(|| PageLink::titled(lines))
    }

    fn in_word(word: &str) -> Option<PageLink> {
        let (_, fragment) = word.split_once('#')?;
        let field = link::trimmed(link::closed(fragment).split('&').next()?);
        let Some((key, value)) = field.split_once('=') else {
            return (field == "account").then_some(PageLink::Account);
        };
        match key.to_lowercase().as_str() {
            "puzzle" => Some(PageLink::Puzzle(value.to_owned())),
            "lesson" => Some(PageLink::Lesson(value.to_owned())),
            "table" => Some(PageLink::Table(value.to_owned())),
            _ => None,
        }
    }

    fn titled(lines: &[Line]) -> Option<PageLink> {
        let (_, first) = lines.iter().find(|(_, text)| !text.trim().is_empty())?;
        let tokens = phrase::tokens(first);
        let number = |titles: &[&str]| {
            let found = titles.iter().find_map(|title| phrase::starts_with_number(&tokens, title));
            found.map(|(_, number)| number.to_string())
        };
        number(&PUZZLES).map(PageLink::Puzzle).or_else(|| number(&LESSONS).map(PageLink::Lesson))
    }
}

/// Whether a number after this text is a puzzle's, and so no deal's.
pub fn ends_with_puzzle(text: &str) -> bool {
    PUZZLES.iter().any(|title| phrase::ends_with(text, title))
}

impl fmt::Display for PageLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            PageLink::Puzzle(number) => write!(f, "puzzle={number}"),
            PageLink::Lesson(number) => write!(f, "lesson={number}"),
            PageLink::Table(table) => write!(f, "table={table}"),
            PageLink::Account => f.write_str("account"),
        }
    }
}
