use serde::{Deserialize, Serialize};

use crate::{Grade, Verdict};

/// What the solver makes of a game's start.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Rating {
    /// A board has none, nor has a deal that could not be told.
    pub grade: Option<Grade>,
    /// Par, if the start can be won under its own rules.
    pub outlook: Outlook,
}

/// A verdict, with the length of its line in place of the moves.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Outlook {
    /// The length of the shortest win that was found.
    WinsIn(usize),
    /// There is no win.
    Lost,
    /// The budget ran out.
    Unknown,
}

impl From<&Verdict> for Outlook {
    fn from(verdict: &Verdict) -> Outlook {
        match verdict {
            Verdict::Winnable(line) => Outlook::WinsIn(line.len()),
            Verdict::Unwinnable => Outlook::Lost,
            Verdict::Unknown => Outlook::Unknown,
        }
    }
}
