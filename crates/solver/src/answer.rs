//! What a search is asked for, and what it finds.

use freecell_engine::Move;
use strum::{IntoStaticStr, VariantNames};

pub(crate) const SHORT_EFFORT: usize = 70_000;

/// What kind of winning line to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Any.
    Fast,
    /// One of few moves.
    Short {
        /// How much of the budget may go into shortening a win. More gives shorter lines.
        effort: usize,
    },
    /// The shortest, with as much of the proof as the budget allows.
    Optimal,
}

impl Mode {
    /// Short mode with an effort that comes within a move of the best line, on average.
    pub const SHORT: Mode = Mode::Short { effort: SHORT_EFFORT };
}

/// Whether a position can be won.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// It can, by these moves, which the engine has accepted under the position's own rules.
    Winnable(Vec<Move>),
    /// A complete search, take-backs included, found no win.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

/// The end of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What it found.
    pub verdict: Verdict,
    /// How many positions it stored, which is never more than the budget, if it had one.
    pub positions: usize,
    /// For a win in [`Mode::Optimal`]: no win has fewer moves. A line of this length is the shortest.
    pub bound: Option<usize>,
}
