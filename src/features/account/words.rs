//! The words for what the account client gives as data.

use freecell_account_client::{Change, LedgerError, Saved, SyncStatus, TaskError, Trouble};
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
        TaskError::GamesNotMoved(cause) => {
            format!("Some games stayed where they were. {}", storage(*cause))
        }
        TaskError::NoLeftGames => "Another tab has already dealt with those games.".into(),
        TaskError::Unconfirmed(change) => {
            format!("The server cannot be reached. {}", unconfirmed(*change))
        }
        TaskError::PerhapsReset(cause) => format!(
            "{} An earlier reset got no reply, and may have worked: sign in with the password that \
             you chose then.",
            trouble(cause)
        ),
        TaskError::NoCode(cause) => {
            format!("That worked, but its recovery code did not come. {}", trouble(cause))
        }
        TaskError::StatisticsNotBrought(LedgerError(cause)) => {
            format!("This browser’s statistics stayed behind. {cause}")
        }
        TaskError::StatisticsLeft(LedgerError(cause)) => {
            format!("The statistics in this browser were left as they were. {cause}")
        }
    }
}

fn unconfirmed(change: Change) -> &'static str {
    match change {
        Change::Created => "The account may have been created. Try again with the same password.",
        Change::PasswordReset => {
            "The reset may have worked. Try again with the same new password, to get your new code."
        }
        Change::PasswordChanged => "The password may have been changed, so keep both for now.",
        Change::CodeReplaced => "Your old code may have stopped working. Make a new one again.",
        Change::Deleted => "The account may have been deleted. Try again to be sure.",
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
