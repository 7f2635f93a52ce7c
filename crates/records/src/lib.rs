//! Statistics as a function of a set of lines, each one fact about one game. Lines are only ever
//! added, in any order and any number of times, so tabs and backups merge by taking their union.
//! docs/statistics.md has the rules and the format.
//!
//! ```
//! use freecell_records::{Ledger, Statistics};
//!
//! let lines = "00000000000000a1 begun 1000 deal=617\n00000000000000a1 won 9000 93 8000 4 first\n";
//! let statistics = Statistics::of(&Ledger::read(&lines.repeat(2)));
//! assert_eq!((statistics.all.played, statistics.all.won), (1, 1));
//! ```

mod backup;
mod blunder;
pub mod fact;
mod ledger;
mod milestone;
mod progress;
pub mod solved;
mod statistics;

use std::collections::BinaryHeap;

pub use backup::{Backup, BackupError, BackupWriter};
pub use blunder::Blunder;
pub use ledger::{Ledger, Outcome, Record};
pub use milestone::Milestone;
pub use progress::Progress;
pub use statistics::{Bests, Statistics, Tally};

/// Every sort here is of pairs and by heap, which adds a tenth of `sort`'s code to the page.
fn sorted(pairs: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    BinaryHeap::from(pairs).into_sorted_vec()
}

/// FNV-1a, carried on from `hash`.
fn digest(hash: u64, text: &str) -> u64 {
    text.bytes().fold(hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

const EMPTY_DIGEST: u64 = 0xcbf2_9ce4_8422_2325;
