//! The words for what the account client gives as data.

use freecell_account_client::{Change, LedgerError, Saved, SyncStatus, TaskError, Trouble};
use freecell_engine::SaveError;
use freecell_play::StoreError;

use super::causes;
use crate::text::{errors, sentences, t};

pub fn trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::Unreachable => t!(server_unreachable).into(),
        Trouble::Refused { cause: Some(cause), .. } => causes::words(cause),
        Trouble::Refused { cause: None, reason } => reason.clone(),
        Trouble::UnreadableGame(cause @ SaveError::Newer(_)) => {
            t!(account_game_is_newer, cause = errors::save(cause))
        }
        Trouble::UnreadableGame(cause) => t!(account_game_unreadable, cause = errors::save(cause)),
        Trouble::Ledger(LedgerError(cause)) => t!(ledger_refused, cause),
    }
}

pub fn task_error(error: &TaskError) -> String {
    match error {
        TaskError::Trouble(cause) => trouble(cause),
        TaskError::Storage(cause) => storage(*cause).into(),
        TaskError::MovesWouldBeLost(cause) => t!(moves_would_be_lost, cause = storage(*cause)),
        TaskError::GamesNotMoved(cause) => t!(games_not_moved, cause = storage(*cause)),
        TaskError::NoLeftGames => t!(no_left_games).into(),
        TaskError::Unconfirmed(change) => sentences(t!(server_unreachable), unconfirmed(*change)),
        TaskError::PerhapsReset(cause) => t!(perhaps_reset, cause = trouble(cause)),
        TaskError::NoCode(cause) => t!(no_code, cause = trouble(cause)),
        TaskError::StatisticsNotBrought(LedgerError(cause)) => t!(statistics_not_brought, cause),
        TaskError::StatisticsLeft(LedgerError(cause)) => t!(statistics_left, cause),
    }
}

fn unconfirmed(change: Change) -> &'static str {
    match change {
        Change::Created => t!(unconfirmed_creation),
        Change::PasswordReset => t!(unconfirmed_reset),
        Change::PasswordChanged => t!(unconfirmed_password),
        Change::CodeReplaced => t!(unconfirmed_code),
        Change::Deleted => t!(unconfirmed_deletion),
    }
}

fn storage(error: StoreError) -> &'static str {
    match error {
        StoreError::Blocked => t!(storage_blocked),
        StoreError::Full => t!(storage_full),
    }
}

pub fn status(status: &SyncStatus) -> String {
    let cause = status.trouble.as_ref().map(trouble);
    let words = match status.saved {
        Saved::InAccount => t!(sync_in_account),
        Saved::Here if cause.is_none() => t!(sync_on_its_way),
        Saved::Here => t!(sync_here_only),
        Saved::Waiting if status.awaits_choice => {
            return t!(sync_awaits_choice).into();
        }
        Saved::Waiting => t!(sync_waiting),
    };
    cause.map_or(words.into(), |cause| sentences(words, &cause))
}
