//! What can happen to an [`AccountClient`](crate::AccountClient).

use freecell_play::{Owner, Report};

use crate::{LedgerError, Response, Ticket};

#[derive(Clone)]
pub enum Event {
    /// The `Play` has taken a step. Its reports come along, so that no game is sent without them.
    PlayChanged(Vec<Report>),
    /// The answer to [`Effect::SetTimer`](crate::Effect::SetTimer).
    Timer,
    /// The browser has a connection again. Its word that it has none is too often wrong to heed.
    Online,
    /// The answer to [`Effect::Post`](crate::Effect::Post): `None` if it failed or timed out.
    Replied(Ticket, Option<Response>),
    /// The answer to [`Effect::Ledgers`](crate::Effect::Ledgers): the first failure, or else the
    /// lines of its [`LedgerJob::Read`](crate::LedgerJob::Read). Without one, any text will do.
    LedgersDone(Ticket, Result<String, LedgerError>),
    /// It ends with one [`Effect::Finished`](crate::Effect::Finished), perhaps in this very step.
    Start(TaskId, Task),
    /// The player says that they have kept the recovery code, which is then shown no more.
    CodeKept,
    /// Finds out which of the accounts that are hidden in this browser no longer exist. On a host
    /// without accounts, none does.
    LookForLeftGames { has_accounts: bool },
}

/// The page's own number for a task.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TaskId(pub u64);

/// What the player asks of the account. Where a task ends the Account dialog, the client closes it
/// and leaves a remark. `brings_data` moves the open data into the account: the browser's own, or
/// that of another account whose session has ended. Settings come only into a new account.
#[derive(Clone)]
pub enum Task {
    SignIn {
        username: String,
        password: String,
        brings_data: bool,
    },
    /// Ends with a recovery code to show.
    Create {
        username: String,
        password: String,
        keeps_statistics: bool,
        brings_data: bool,
    },
    /// Ends with a new recovery code to show.
    Recover {
        username: String,
        code: String,
        new_password: String,
        brings_data: bool,
    },
    ChangePassword {
        password: String,
        new_password: String,
    },
    /// Ends with a new recovery code to show.
    RenewCode {
        password: String,
    },
    /// The account's data stays in the browser, out of sight until it signs in again.
    SignOut {
        everywhere: bool,
    },
    /// Signs out of a session that has ended, and leaves the dialog open.
    HideGames,
    /// Makes the account's data the browser's own, without asking the server. An account that has
    /// been deleted on another device cannot sign in again to reach it.
    LeaveAccount,
    /// Moves some [`LeftGames`](crate::LeftGames) to whoever's data is open, or else removes them.
    SettleLeftGames {
        owner: Owner,
        keeps_data: bool,
    },
    /// With `keeps_data`, the account's data here becomes the browser's own.
    Delete {
        password: String,
        keeps_data: bool,
    },
    /// Ends with [`Outcome::Exported`](crate::Outcome::Exported).
    Export,
    KeepStatistics(bool),
    /// Resets the statistics here and, if the account keeps them, on every device. It needs a
    /// connection only then, and it tells the `Play`.
    EraseStatistics,
}
