//! The words for what the account client gives as data.

use freecell_account_client::{LedgerError, Saved, SyncStatus, TaskError, Trouble};
use freecell_engine::SaveError;
use freecell_play::StoreError;

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Unreachable => "The server cannot be reached.".into(),
        Trouble::Refused { cause: Some(cause), .. } => cause.to_string(),
        Trouble::Refused { cause: None, reason } => reason.clone(),
        Trouble::UnreadableGame(cause @ SaveError::Newer(_)) => {
            format!("The account’s game cannot be opened. {cause} Reload to update.")
        }
        Trouble::UnreadableGame(cause) => format!("The account’s game cannot be opened. {cause}"),
        Trouble::Ledger(LedgerError(cause)) => {
            format!("This browser would not read or store them. {cause}")
        }
    }
}

pub fn task_error(error: &TaskError) -> String {
    match error {
        TaskError::Trouble(cause) => trouble(cause),
        TaskError::Storage(cause) => storage(*cause).into(),
        TaskError::MovesWouldBeLost(cause) => {
            format!("Your last moves would be lost. {}", storage(*cause))
        }
        TaskError::StatisticsNotBrought(LedgerError(cause)) => {
            format!("This browser’s statistics stayed behind. {cause}")
        }
        TaskError::StatisticsLeft(LedgerError(cause)) => {
            format!("The statistics in this browser were left as they were. {cause}")
        }
    }
}

fn storage(error: StoreError) -> &'static str {
    match error {
        StoreError::Blocked => "This browser blocks storage, so it cannot stay signed in.",
        StoreError::Full => "This browser’s storage is full. Remove some recent games first.",
    }
}

pub fn status(status: &SyncStatus) -> String {
    let cause = status.trouble.as_ref().map(trouble);
    let words = match status.saved {
        Saved::InAccount => "Your game is saved to your account.",
        Saved::Here if cause.is_none() => "Your game is saved here, and is on its way.",
        Saved::Here => "Your game is saved here only.",
        Saved::Waiting if status.awaits_choice => {
            return "Your game is saved here, and waits for your choice in Save options.".into();
        }
        Saved::Waiting => "Your game is waiting to be sent.",
    };
    cause.map_or(words.into(), |cause| format!("{words} {cause}"))
}
