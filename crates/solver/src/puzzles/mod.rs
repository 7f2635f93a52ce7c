//! The numbered puzzles. docs/solver.md says how they are chosen.
//!
//! ```
//! use freecell_solver::puzzles::Puzzle;
//!
//! let puzzle: Puzzle = "#12".parse()?;
//! let mut position = puzzle.position;
//! for &next in &puzzle.solution {
//!     position.play(next)?;
//! }
//! assert!(puzzle.goal.is_reached(&position));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod mining;
mod record;

use std::str::FromStr;

use freecell_engine::{Deal, DealKind, Move, Position};

use crate::Goal;
use record::Record;

/// Written by the example `mine`.
const PUZZLES: &[u8] = include_bytes!("../../data/puzzles.bin");

/// A position under the default rules, with a goal to reach in as few moves as its solution has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From 1 to [`Puzzle::COUNT`]. It gives the same puzzle for ever.
    pub number: usize,
    /// The deal in which the position arose.
    pub deal: Deal,
    /// Where it starts.
    pub position: Position,
    /// What it asks for.
    pub goal: Goal,
    /// No line to the goal is shorter, and the game can be won after this one.
    pub solution: Vec<Move>,
}

impl Puzzle {
    /// How many there are.
    pub const COUNT: usize = 1000;

    /// The puzzle with this number.
    pub fn numbered(number: usize) -> Result<Puzzle, NoSuchPuzzle> {
        let record = number.checked_sub(1).and_then(|index| Record::all(PUZZLES).nth(index));
        let record = record.ok_or(NoSuchPuzzle)?;
        let (deal, position, solution) = record.replay().ok_or(NoSuchPuzzle)?;
        Ok(Puzzle { number, deal, position, goal: record.goal(), solution })
    }

    /// The length of each puzzle's solution, in order. It never falls.
    pub fn lengths() -> impl Iterator<Item = usize> {
        Record::all(PUZZLES).map(Record::length)
    }
}

/// Reads a number in any way that a deal's may be typed.
impl FromStr for Puzzle {
    type Err = NoSuchPuzzle;

    fn from_str(typed: &str) -> Result<Puzzle, NoSuchPuzzle> {
        let as_deal = typed.parse::<Deal>().ok().filter(|deal| deal.kind() == DealKind::Numbered);
        Puzzle::numbered(as_deal.and_then(Deal::number).ok_or(NoSuchPuzzle)? as usize)
    }
}

/// A number or a text that names no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no such puzzle. Puzzles are numbered from 1 to 1,000.")]
pub struct NoSuchPuzzle;
