//! Says whether a position of FreeCell or its family can be won, and how. No I/O, clock or threads.
//!
//! Budgets count positions, so an answer is the same on every machine.
//!
//! ```
//! use freecell_engine::{Deal, Rules};
//! use freecell_solver::{Mode, Verdict, solve};
//!
//! let mut position = Deal::microsoft(1)?.position(Rules::default());
//! let Verdict::Winnable(line) = solve(&position, Mode::Fast, 100_000).verdict else {
//!     panic!("deal 1 can be won");
//! };
//! for step in line {
//!     position.play(step)?;
//! }
//! assert!(position.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod answer;
mod deadlocks;
mod exact;
mod fast;
mod grade;
mod line;
mod optimal;
mod packed;
mod processor;
pub mod puzzles;
mod rating;
mod search;
mod short;
mod stages;
mod tree;
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub mod tuning;

pub use answer::{Answer, Mode, Verdict};
pub use exact::{Fewest, Goal, Reach, Reachable, fewest_moves};
pub use grade::{Grade, Grading};
pub use rating::{Outlook, Rating};
pub use search::{DEFAULT_BUDGET, Search, solve};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
