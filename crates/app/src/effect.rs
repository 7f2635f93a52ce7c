//! All that a step can leave for the page to do, in order.

use crate::account::{Outcome, TaskError, TaskId};
use crate::{Announcement, Chunk};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Asks for one [`Event::Timer`](crate::Event::Timer), in place of any that has not yet come.
    SetTimer {
        ms: u64,
    },

    // For the player.
    Sound(Sound),
    Announce(Box<Announcement>),
    /// The key was the game's, so the browser must not act on it too.
    ConsumeKey,
    /// Moves the focus to the scene's cursor.
    FocusCursor,
    /// The player's race has begun, and the table's panel may be in the way.
    UncoverBoard,
    /// Puts the link that a reload is to open after the address's `#`. An empty one takes it out.
    ShowLink(String),
    /// Adds a step to the browser's history, for Back to return from.
    AddHistoryStep,
    /// Hands the result to the view that started the task.
    FinishTask(TaskId, Result<Outcome, TaskError>),

    // For storage.
    /// Adds lines to each of these ledgers.
    Record {
        ledgers: Vec<String>,
        lines: String,
    },
    /// Jobs to do in order, stopping at the first that fails.
    Ledgers(Ticket, Vec<LedgerJob>),
    /// Asks the browser not to clear the site's data of its own accord.
    PersistStorage,
    /// Writes the second copy of local storage now, and not at its usual time.
    WriteSecondCopy,

    // For the page's own files.
    LoadChunk(Chunk),
    /// Finds out whether the host now has another build than this page's.
    CheckBuild,
    /// Has the service worker fetch the rest of the site.
    KeepForOffline,

    // For the workers.
    /// Starts the coach's worker if need be. The request takes the place of the last.
    AskCoach(freecell_coach::Request),
    StopCoach,
    /// Starts a worker for this JSON request alone, so that a race never waits for the coach.
    AskDealer(Ticket, String),
    StopDealer,

    // For the server.
    /// Fetches `server.json`.
    AskHost,
    /// There is never more than one socket.
    OpenSocket(Ticket),
    Send(String),
    CloseSocket,
    /// It must leave at once, since a page that is being hidden may never run again.
    Post(Ticket, Post),
}

/// Pairs an effect with the events that answer it, so that a late answer to an earlier one is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(crate) fn next(self) -> Ticket {
        Ticket(self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Place,
    Home,
    Win,
    Refusal,
}

/// A POST with the header `content-type: application/json`.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    /// Relative to the page.
    pub path: &'static str,
    /// The value of the header [`freecell_account::ACCOUNT_HEADER`]. It may be empty.
    pub account: String,
    pub body: String,
    /// For `fetch`'s option of that name.
    pub keepalive: bool,
    /// When to give up on the reply, its body included.
    pub timeout_ms: u32,
}

/// Work on a ledger, which is a set of lines in no order. One that was never written is empty.
/// Lines are separated by `\n`, and empty ones are ignored. A job has ended once it is committed.
///
/// Lines from [`Effect::Record`] may still be on their way to a ledger. `Read`, `Clear` and the
/// source of a `Copy` first take those in.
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
