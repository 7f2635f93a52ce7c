//! The words for what the account client gives as data.

use freecell_app::account::{AccountError, Change, Saved, SyncStatus, TaskError};
use freecell_app::{LedgerError, StoreError};
use freecell_engine::SaveError;

use super::causes;
use crate::text::{errors, sentences, t};

pub fn account_error(error: &AccountError) -> String {
    match error {
        AccountError::Unreachable => t!(server_unreachable).into(),
        AccountError::Refused(cause) => causes::words(cause),
        AccountError::OtherVersion => t!(table_other_version).into(),
        AccountError::UnreadableGame(cause @ SaveError::Newer(_)) => {
            t!(account_game_is_newer, cause = errors::save(cause))
        }
        AccountError::UnreadableGame(cause) => {
            t!(account_game_unreadable, cause = errors::save(cause))
        }
        AccountError::Ledger(LedgerError(cause)) => t!(ledger_refused, cause),
    }
}

pub fn task_error(error: &TaskError) -> String {
    match error {
        TaskError::Failed(cause) => account_error(cause),
        TaskError::Storage(cause) => storage(*cause).into(),
        TaskError::MovesWouldBeLost(cause) => t!(moves_would_be_lost, cause = storage(*cause)),
        TaskError::SignedOutOnlyHere => t!(signed_out_only_here).into(),
        TaskError::GamesNotMoved(cause) => t!(games_not_moved, cause = storage(*cause)),
        TaskError::NoLeftGames => t!(no_left_games).into(),
        TaskError::Unconfirmed(change) => sentences(t!(server_unreachable), unconfirmed(*change)),
        TaskError::PerhapsReset(cause) => t!(perhaps_reset, cause = account_error(cause)),
        TaskError::NoCode(cause) => t!(no_code, cause = account_error(cause)),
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
    let cause = status.error.as_ref().map(account_error);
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
