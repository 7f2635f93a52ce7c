use std::fmt;

use super::text::Line;
use crate::excerpt::excerpt;

const LINES_QUOTED: usize = 3;

/// The lines of a text that were not read. It displays as a sentence that quotes the first few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The number and the beginning of each of the first few.
    pub first: Vec<(usize, String)>,
    /// How many more there are.
    pub more: usize,
}

impl Skipped {
    pub(super) fn of(lines: &[Line]) -> Option<Skipped> {
        let (first, more) = lines.split_at(lines.len().min(LINES_QUOTED));
        let first = first.iter().map(|&(number, text)| (number, excerpt(text))).collect();
        (!lines.is_empty()).then_some(Skipped { first, more: more.len() })
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Not read as cards or moves:")?;
        for (index, (number, text)) in self.first.iter().enumerate() {
            write!(f, "{} line {number} (“{text}”)", if index == 0 { "" } else { "," })?;
        }
        if self.more > 0 {
            write!(f, " and {} more", self.more)?;
        }
        f.write_str(".")
    }
}
