//! An account's games and settings. The rules are in crates/account-store.

use freecell_account::{Marked, News};
use freecell_account_store::{Changes, exchange};

use super::Store;
use crate::now;

impl Store {
    /// Returns once the changes are on disk.
    pub async fn exchange(
        &self,
        account: String,
        changes: Changes,
    ) -> anyhow::Result<Marked<News>> {
        self.run_whole(move |database| exchange(database, &account, changes, now())).await
    }

    /// As a new device would get it.
    pub async fn all_news(&self, account: String) -> anyhow::Result<News> {
        Ok(self.exchange(account, Changes::default()).await?.message)
    }
}
