//! What the player asks of the account.

#[derive(Clone)]
pub enum AccountCommand {
    /// It ends with one [`Effect::FinishTask`](crate::Effect::FinishTask), perhaps in this very step.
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
    /// It takes effect here at once, though with `everywhere` it ends only when the server answers.
    /// The account's data stays in the browser, out of sight until it signs in again.
    SignOut {
        everywhere: bool,
    },
    /// Signs out of a session that has ended, and leaves the dialog open.
    HideGames,
    /// Makes the account's data the browser's own, without asking the server. An account that has
    /// been deleted on another device cannot sign in again to reach it.
    LeaveAccount,
    /// Moves what a deleted account of this name has left here to whoever's data is open, or else
    /// removes it.
    SettleLeftGames {
        username: String,
        keeps_data: bool,
    },
    /// With `keeps_data`, the account's data here becomes the browser's own.
    Delete {
        password: String,
        keeps_data: bool,
    },
    /// Ends with [`Outcome::Exported`](super::Outcome::Exported).
    Export,
    KeepStatistics(bool),
    /// Resets the statistics here and, if the account keeps them, on every device. It needs a
    /// connection only then.
    EraseStatistics,
}

/// What a task that has succeeded leaves for the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    Done,
    /// The text of a backup, for the player to download.
    Exported(String),
}
