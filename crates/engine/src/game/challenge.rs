//! A win that is sent to someone as a link, for them to beat.

use crate::{Aid, Deal, Move, Position, Score};

/// Someone's win. Its moves are checked; the rest is on trust.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub(super) name: String,
    pub(super) seconds: u32,
    pub(super) deal: Option<Deal>,
    pub(super) start: Position,
    pub(super) line: Vec<Move>,
    pub(super) undos: u32,
    pub(super) aids: Vec<Aid>,
    pub(crate) answers: Option<Score>,
}

/// Why a link's challenge cannot be taken up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ChallengeError {
    #[error("Its challenge is cut short or changed: the moves do not win.")]
    NoWin,
    #[error("Its challenge has a damaged “{0}”.")]
    Damaged(&'static str),
    #[error("A name has at most {} characters, on one line.", Challenge::NAME_CHARS)]
    Name,
}

impl Challenge {
    /// The most characters in a name.
    pub const NAME_CHARS: usize = 24;

    /// Who sent it, if they said.
    pub fn name(&self) -> Option<&str> {
        Some(&*self.name).filter(|name| !name.is_empty())
    }

    /// Their time, in whole seconds.
    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// Their moves and time.
    pub fn score(&self) -> Score {
        Score { moves: self.line.len() as u32, seconds: self.seconds }
    }

    /// If it is a reply, the score that they set out to beat.
    pub fn answers(&self) -> Option<Score> {
        self.answers
    }
}
