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
        matches!(self, Trouble::Refused { cause: Some(Cause::SignedOut), .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskError {
    Trouble(Trouble),
    /// The browser cannot store who is signed in or out.
    Storage(StoreError),
    /// The player is still signed in, since neither storage nor the account has their last moves.
    MovesWouldBeLost(StoreError),
    /// The player is signed in, but the browser's statistics have stayed behind.
    StatisticsNotBrought(LedgerError),
    /// The account is deleted or left, but its statistics here are as they were.
    StatisticsLeft(LedgerError),
}

impl From<Trouble> for TaskError {
    fn from(trouble: Trouble) -> TaskError {
        TaskError::Trouble(trouble)
    }
}
