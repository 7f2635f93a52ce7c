//! An account's games and settings. The rules are in crates/account.

use freecell_account::AccountState;
use freecell_account::store::{Changes, exchange};

use super::Store;
use crate::now;

impl Store {
    /// Returns once the changes are on disk.
    pub async fn exchange(
        &self,
        account: String,
        changes: Changes,
    ) -> anyhow::Result<AccountState> {
        self.run_whole(move |database| exchange(database, &account, changes, now())).await
    }
}
