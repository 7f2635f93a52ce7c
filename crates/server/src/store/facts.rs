//! An account's copy of the statistics. The rules are in crates/account.

use freecell_account::store::{erase_statistics, facts_after, keep_statistics, share_facts};
use freecell_account::{Facts, LedgerState, ShareFacts};
use rusqlite::Connection;

use super::{Store, erasure};
use crate::now;

/// Each may be on another page of the index, and play waits for the commit.
const LINES_IN_A_COMMIT: usize = 24;

impl Store {
    /// `None` if the account has no room for all the lines. The first ones may have been stored.
    pub async fn share_facts(
        &self,
        account: String,
        share: ShareFacts,
    ) -> anyhow::Result<Option<Facts>> {
        let ShareFacts { epoch, seen, mut lines } = share;
        loop {
            let count = lines.len().min(LINES_IN_A_COMMIT);
            let part = ShareFacts { epoch, seen, lines: lines.drain(..count).collect() };
            let account = account.clone();
            let facts =
                self.run_whole(move |database| share_facts(database, &account, &part)).await?;
            let is_stored = facts.as_ref().is_some_and(|facts| facts.lines.is_some());
            if !is_stored || lines.is_empty() {
                return Ok(facts);
            }
        }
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
        let change = move |database: &Connection| keep_statistics(database, &account, keep);
        if keep { self.run_whole(change).await } else { self.erase(change).await }
    }

    pub async fn erase_statistics(&self, account: String) -> anyhow::Result<LedgerState> {
        self.erase(move |database| erase_statistics(database, &account, now())).await
    }

    async fn erase(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<LedgerState> + Send + 'static,
    ) -> anyhow::Result<LedgerState> {
        let erased = self.run_whole(|database| {
            erasure::request(database)?;
            change(database)
        });
        let ledger = erased.await?;
        self.wait_for_erasure().await;
        Ok(ledger)
    }
}
