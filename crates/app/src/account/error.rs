//! What can go wrong, as data. The page has the words.

use crate::{LedgerError, StoreError};
use freecell_account::Refusal;
use freecell_engine::SaveError;

/// Why something has not reached the account, or come from it.
#[derive(Clone, Debug, PartialEq)]
pub enum AccountError {
    /// There was no reply, or one from a proxy or a network's own sign-in page.
    Unreachable,
    Refused(Refusal),
    /// The server has another version of the protocol, so the page must be reloaded.
    OtherVersion,
    /// The account's game cannot be opened. If it is newer, a reload may update the page.
    UnreadableGame(SaveError),
    Ledger(LedgerError),
}

impl AccountError {
    pub(crate) fn is_signed_out(&self) -> bool {
        self.is(Refusal::SignedOut) || self.is(Refusal::AccountGone)
    }

    /// Whether the same exchange would be refused again.
    pub(crate) fn is_about_upload(&self) -> bool {
        matches!(
            self,
            AccountError::Refused(
                Refusal::RequestTooLarge
                    | Refusal::GameTooLarge { .. }
                    | Refusal::NewerGame { .. }
                    | Refusal::DamagedGame
                    | Refusal::MalformedSettings
            )
        )
    }

    pub(crate) fn is(&self, cause: Refusal) -> bool {
        *self == AccountError::Refused(cause)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskError {
    Failed(AccountError),
    /// The browser cannot store who is signed in.
    Storage(StoreError),
    /// The player is still signed in, since neither storage nor the account has their last moves.
    MovesWouldBeLost(StoreError),
    /// Sign out everywhere has taken effect in this browser, but the server has not confirmed it.
    SignedOutOnlyHere,
    /// Storage had no room to move some games, which are where they were.
    GamesNotMoved(StoreError),
    /// No account of that name is known to be gone and to have left games here.
    NoLeftGames,
    /// The request got no reply, and it could not be found out whether it has taken effect.
    Unconfirmed(Change),
    /// A password or code was refused, perhaps because an earlier, unanswered reset has worked.
    PerhapsReset(AccountError),
    /// It has worked and the player is signed in, but no recovery code has come.
    NoCode(AccountError),
    /// The player is signed in, but the browser's statistics have stayed behind.
    StatisticsNotBrought(LedgerError),
    /// The account is deleted or left, but its statistics here are as they were.
    StatisticsLeft(LedgerError),
}

/// What a request may have done to the account. The first two are stored, by these words.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString, strum::IntoStaticStr)]
pub enum Change {
    #[strum(serialize = "create")]
    Created,
    #[strum(serialize = "reset")]
    PasswordReset,
    PasswordChanged,
    CodeReplaced,
    Deleted,
}

impl From<AccountError> for TaskError {
    fn from(error: AccountError) -> TaskError {
        TaskError::Failed(error)
    }
}
