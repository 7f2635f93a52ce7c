//! What can go wrong, as data. The page has the words.

use freecell_account::Cause;
use freecell_engine::SaveError;
use freecell_play::StoreError;

/// The browser's own message about a ledger that it would not read or write.
#[derive(Clone, Debug, PartialEq)]
pub struct LedgerError(pub String);

/// Why something has not reached the account, or come from it.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// There was no reply, or one from a proxy or a network's own sign-in page.
    Unreachable,
    /// `reason` is the server's English, for a cause that is missing or has no words in the page.
    Refused {
        cause: Option<Cause>,
        reason: String,
    },
    /// The account's game cannot be opened. If it is newer, a reload may update the page.
    UnreadableGame(SaveError),
    Ledger(LedgerError),
}

impl Trouble {
    pub(crate) fn is_signed_out(&self) -> bool {
        matches!(self, Trouble::Refused { cause: Some(Cause::SignedOut | Cause::AccountGone), .. })
    }

    pub(crate) fn is(&self, expected: Cause) -> bool {
        matches!(self, Trouble::Refused { cause: Some(cause), .. } if *cause == expected)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskError {
    Trouble(Trouble),
    /// The browser cannot store who is signed in or out.
    Storage(StoreError),
    /// The player is still signed in, since neither storage nor the account has their last moves.
    MovesWouldBeLost(StoreError),
    /// Storage had no room to move some games, which are where they were.
    GamesNotMoved(StoreError),
    /// Another tab has dealt with them, or their account is not known to be gone.
    NoLeftGames,
    /// The request got no reply, and it could not be found out whether it has taken effect.
    Unconfirmed(Change),
    /// A password or code was refused, perhaps because an earlier, unanswered reset has worked.
    PerhapsReset(Trouble),
    /// It has worked and the player is signed in, but no recovery code has come.
    NoCode(Trouble),
    /// The player is signed in, but the browser's statistics have stayed behind.
    StatisticsNotBrought(LedgerError),
    /// The account is deleted or left, but its statistics here are as they were.
    StatisticsLeft(LedgerError),
}

/// What a request may have done to the account.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Created,
    PasswordReset,
    PasswordChanged,
    CodeReplaced,
    Deleted,
}

impl From<Trouble> for TaskError {
    fn from(trouble: Trouble) -> TaskError {
        TaskError::Trouble(trouble)
    }
}
