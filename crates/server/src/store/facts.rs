//! An account's copy of the statistics.

use freecell_account::{Facts, LedgerState, ShareFacts, limits};
use rusqlite::{Connection, params};

use super::{Store, erasure, quota};

pub(super) fn state(database: &Connection, account: &str) -> rusqlite::Result<LedgerState> {
    let statement =
        "SELECT keeps_statistics, epoch, reset_epoch, fact_count FROM accounts WHERE id = ?";
    database.prepare_cached(statement)?.query_row([account], |row| {
        let number = |column: usize| row.get(column).map(|number: i64| number as u64);
        let is_kept = row.get(0)?;
        Ok(LedgerState { is_kept, epoch: number(1)?, reset_epoch: number(2)?, lines: number(3)? })
    })
}

fn lines_after(database: &Connection, account: &str, seen: u64) -> rusqlite::Result<Vec<String>> {
    let statement =
        "SELECT line FROM facts WHERE account = ? AND number > ? ORDER BY number LIMIT ?";
    let values = params![account, seen as i64, limits::FACTS_AT_ONCE as i64];
    database.prepare_cached(statement)?.query_map(values, |row| row.get(0))?.collect()
}

fn empty(database: &Connection, account: &str) -> rusqlite::Result<()> {
    database.execute("DELETE FROM facts WHERE account = ?", [account])?;
    let statement =
        "UPDATE accounts SET epoch = epoch + 1, fact_count = 0, fact_bytes = 0 WHERE id = ?";
    database.execute(statement, [account]).map(drop)
}

impl Store {
    /// `None` if the account has no room for the lines.
    pub async fn share_facts(
        &self,
        account: String,
        share: ShareFacts,
    ) -> anyhow::Result<Option<Facts>> {
        self.run_whole(move |database| {
            let mut ledger = state(database, &account)?;
            if !ledger.is_kept || share.epoch != ledger.epoch || share.seen > ledger.lines {
                return Ok(Some(Facts { ledger, lines: None }));
            }
            let statement = "SELECT fact_bytes FROM accounts WHERE id = ?";
            let mut bytes: i64 = database.query_row(statement, [&account], |row| row.get(0))?;
            if !quota::has_room(database, &account, &share.lines)? {
                return Ok(None);
            }
            let mut insert =
                database.prepare_cached("INSERT OR IGNORE INTO facts VALUES (?, ?, ?)")?;
            for line in &share.lines {
                if insert.execute(params![account, ledger.lines as i64 + 1, line])? > 0 {
                    ledger.lines += 1;
                    bytes += quota::counted_bytes(line);
                }
            }
            database.execute(
                "UPDATE accounts SET fact_count = ?1, fact_bytes = ?2
                 WHERE id = ?3 AND fact_count != ?1",
                params![ledger.lines as i64, bytes, account],
            )?;
            Ok(Some(Facts { ledger, lines: Some(lines_after(database, &account, share.seen)?) }))
        })
        .await
    }

    /// A part at a time, so that a long ledger never holds up the tables.
    pub async fn facts_after(
        &self,
        account: String,
        epoch: u64,
        seen: u64,
    ) -> anyhow::Result<Vec<String>> {
        let read = move |database: &Connection| {
            Ok((state(database, &account)?, lines_after(database, &account, seen)?))
        };
        let (ledger, lines) = self.run(read).await?;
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
            if state(database, &account)?.is_kept && !keep {
                empty(database, &account)?;
            }
            let statement = "UPDATE accounts SET keeps_statistics = ? WHERE id = ?";
            database.execute(statement, params![keep, account])?;
            state(database, &account)
        })
        .await
    }

    /// With the switch off, each device's statistics are its own, and no other's reset touches them.
    pub async fn erase_statistics(&self, account: String) -> anyhow::Result<LedgerState> {
        self.run_whole(move |database| {
            erasure::request(database)?;
            if state(database, &account)?.is_kept {
                empty(database, &account)?;
                let statement = "UPDATE accounts SET reset_epoch = epoch WHERE id = ?";
                database.execute(statement, [&account])?;
            }
            state(database, &account)
        })
        .await
    }
}
