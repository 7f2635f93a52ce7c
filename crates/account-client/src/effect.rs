//! What a step leaves for the page to do.

use crate::{Post, TaskError, TaskId, Ticket};

pub enum Effect {
    Play(freecell_play::Effect),
    Post(Ticket, Post),
    /// Jobs to do in order, stopping at the first that fails.
    Ledgers(Ticket, Vec<LedgerJob>),
    /// Asks for one [`Event::Timer`](crate::Event::Timer), in place of any that has not yet come.
    SetTimer {
        ms: u64,
    },
    Finished(TaskId, Result<Outcome, TaskError>),
}

/// Work on a ledger, which is a set of lines in no order. One that was never written is empty.
/// Lines are separated by `\n`, and empty ones are ignored. A job has ended once it is committed.
///
/// Lines from [`freecell_play::Effect::Record`] may still be on their way to a ledger. `Read`,
/// `Clear` and the source of a `Copy` first take those in.
#[derive(Clone, Debug, PartialEq)]
pub enum LedgerJob {
    /// Gives every line.
    Read { ledger: String },
    /// Adds those of the lines that it lacks, all or none.
    Merge { ledger: String, lines: String },
    /// Removes those of the lines that it has, all or none.
    Remove { ledger: String, lines: String },
    /// Reads one ledger, and merges its lines into another.
    Copy { from: String, to: String },
    /// Removes every line.
    Clear { ledger: String },
}

/// What a task that has succeeded leaves for the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Done,
    /// The text of a backup, for the player to download.
    Exported(String),
}
