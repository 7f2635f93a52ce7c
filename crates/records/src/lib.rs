//! Statistics as a function of a set of lines, each one fact about one game. Lines are only ever
//! added, in any order and any number of times, so tabs and backups merge by taking their union.
//! docs/statistics.md has the rules, and docs/save-format.md the format.
//!
//! ```
//! use freecell_engine::Variant;
//! use freecell_records::{Ledger, Statistics};
//!
//! let lines = "00000000000000a1 begun 1000 deal=617\n00000000000000a1 won 9000 93 8000 4 first\n";
//! let statistics = Statistics::of(&Ledger::read(&lines.repeat(2), Variant::FreeCell));
//! assert_eq!((statistics.all.played, statistics.all.won), (1, 1));
//! ```

mod backup;
mod blunder;
mod digest;
pub mod fact;
mod ledger;
mod medal;
mod milestone;
pub mod moves;
mod progress;
pub mod seen;
pub mod solved;
mod statistics;
mod trend;
mod win;

pub use backup::{Backup, BackupError, BackupWriter};
pub use blunder::{Blunder, BlunderKind, Unsaved};
pub use ledger::{Ledger, Outcome, Record};
pub use medal::Medal;
pub use milestone::Milestone;
pub use progress::Progress;
pub use statistics::{Bests, Statistics, Tally};
pub use trend::{Habit, Share, Trend};
pub use win::Win;
