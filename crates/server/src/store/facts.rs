//! An account's copy of the statistics. The rules are in crates/account.

use freecell_account::store::{erase_statistics, facts_after, keep_statistics, share_facts};
use freecell_account::{Facts, LedgerState, ShareFacts};

use super::{Store, erasure};
use crate::now;

impl Store {
    /// `None` if the account has no room for the lines.
    pub async fn share_facts(
        &self,
        account: String,
        share: ShareFacts,
    ) -> anyhow::Result<Option<Facts>> {
        self.run_whole(move |database| share_facts(database, &account, &share)).await
    }

    /// A part at a time, so that a long ledger never holds up the tables.
    pub async fn facts_after(
        &self,
        account: String,
        epoch: u64,
        seen: u64,
    ) -> anyhow::Result<Vec<String>> {
        let (ledger, lines) =
            self.run(move |database| facts_after(database, &account, seen)).await?;
        anyhow::ensure!(ledger.epoch == epoch, "the statistics were erased meanwhile");
        Ok(lines)
    }

    pub async fn keep_statistics(
        &self,
        account: String,
        keep: bool,
    ) -> anyhow::Result<LedgerState> {
        self.run_whole(move |database| {
            if !keep {
                erasure::request(database)?;
            }
            keep_statistics(database, &account, keep)
        })
        .await
    }

    pub async fn erase_statistics(&self, account: String) -> anyhow::Result<LedgerState> {
        self.run_whole(move |database| {
            erasure::request(database)?;
            erase_statistics(database, &account, now())
        })
        .await
    }
}
