//! An account's copy of the statistics. Rows that are numbered above its `fact_count` are erased,
//! and wait for [`remove_erased_facts`], since removing them all at once would hold up play.

use std::collections::HashSet;

use rusqlite::{Connection, params};

use super::{number, quota};
use crate::{Facts, LedgerState, ShareFacts, digest, limits};

pub(super) fn state(database: &Connection, account: &str) -> rusqlite::Result<LedgerState> {
    let statement = "SELECT keeps_statistics, epoch, reset_epoch, fact_count, reset_at, fact_digest
        FROM accounts WHERE id = ?";
    let (ledger, stored) = database.prepare_cached(statement)?.query_row([account], |row| {
        let ledger = LedgerState {
            is_kept: row.get(0)?,
            epoch: number(row, 1)?,
            reset_epoch: number(row, 2)?,
            lines: number(row, 3)?,
            reset_at: number(row, 4)?,
            digest: 0,
        };
        Ok((ledger, row.get::<_, Option<i64>>(5)?))
    })?;
    let digest = match stored {
        Some(digest) => digest as u64,
        None => store_digest(database, account)?,
    };
    Ok(LedgerState { digest, ..ledger })
}

fn store_digest(database: &Connection, account: &str) -> rusqlite::Result<u64> {
    let all = (database.prepare_cached("SELECT line FROM facts WHERE account = ?")?)
        .query_map([account], |row| row.get::<_, String>(0))?
        .try_fold(0, |all, line| line.map(|line| all ^ digest([line])))?;
    (database.prepare_cached("UPDATE accounts SET fact_digest = ? WHERE id = ?")?)
        .execute(params![all as i64, account])?;
    Ok(all)
}

/// As many of the lines after the first `seen` as one reply may hold, and the state that they are of.
pub fn facts_after(
    database: &Connection,
    account: &str,
    seen: u64,
) -> rusqlite::Result<(LedgerState, Vec<String>)> {
    Ok((state(database, account)?, lines_after(database, account, seen)?))
}

fn lines_after(database: &Connection, account: &str, seen: u64) -> rusqlite::Result<Vec<String>> {
    let statement = "SELECT line FROM facts WHERE account = ?1 AND number > ?2
        AND number <= (SELECT fact_count FROM accounts WHERE id = ?1) ORDER BY number LIMIT ?3";
    let values = params![account, seen as i64, limits::FACTS_AT_ONCE as i64];
    database.prepare_cached(statement)?.query_map(values, |row| row.get(0))?.collect()
}

fn empty(database: &Connection, account: &str) -> rusqlite::Result<()> {
    let statement = "UPDATE accounts
        SET epoch = epoch + 1, fact_count = 0, fact_bytes = 0, fact_digest = 0 WHERE id = ?";
    database.execute(statement, [account]).map(drop)
}

/// Returns how many rows it has removed.
pub fn remove_erased_facts(
    database: &Connection,
    account: &str,
    most: u32,
) -> rusqlite::Result<usize> {
    let statement = "DELETE FROM facts WHERE account = ?1 AND number IN (
        SELECT number FROM facts WHERE account = ?1
            AND number > (SELECT fact_count FROM accounts WHERE id = ?1) LIMIT ?2)";
    database.prepare_cached(statement)?.execute(params![account, most])
}

/// `None` if the account has no room for the lines.
pub fn share_facts(
    database: &Connection,
    account: &str,
    share: &ShareFacts,
) -> rusqlite::Result<Option<Facts>> {
    let mut ledger = state(database, account)?;
    if !ledger.is_kept || share.epoch != ledger.epoch || share.seen > ledger.lines {
        return Ok(Some(Facts { ledger, lines: None }));
    }
    let mut bytes: i64 = (database
        .prepare_cached("SELECT fact_bytes FROM accounts WHERE id = ?")?)
    .query_row([account], |row| row.get(0))?;
    let mut stored = database
        .prepare_cached("SELECT 1 FROM facts WHERE account = ? AND line = ? AND number <= ?")?;
    // What it replaces is erased.
    let mut insert = database.prepare_cached("INSERT OR REPLACE INTO facts VALUES (?, ?, ?)")?;
    let (mut new_lines, mut taken) = (Vec::new(), HashSet::new());
    for line in &share.lines {
        if taken.insert(line) && !stored.exists(params![account, line, ledger.lines as i64])? {
            new_lines.push(line.as_str());
        }
    }
    if !quota::has_room(ledger.lines as i64, bytes, &new_lines) {
        return Ok(None);
    }
    for line in new_lines {
        ledger.lines += 1;
        insert.execute(params![account, ledger.lines as i64, line])?;
        bytes += quota::counted_bytes(line);
        ledger.digest ^= digest([line]);
    }
    let statement = "UPDATE accounts SET fact_count = ?1, fact_bytes = ?2, fact_digest = ?3
        WHERE id = ?4 AND fact_count != ?1";
    let values = params![ledger.lines as i64, bytes, ledger.digest as i64, account];
    database.prepare_cached(statement)?.execute(values)?;
    let lines = Some(lines_after(database, account, share.seen)?);
    Ok(Some(Facts { ledger, lines }))
}

pub fn keep_statistics(
    database: &Connection,
    account: &str,
    keep: bool,
) -> rusqlite::Result<LedgerState> {
    if state(database, account)?.is_kept && !keep {
        empty(database, account)?;
    }
    let statement = "UPDATE accounts SET keeps_statistics = ? WHERE id = ?";
    database.execute(statement, params![keep, account])?;
    state(database, account)
}

/// With the switch off, each device's statistics are its own, and no other's reset touches them.
pub fn erase_statistics(
    database: &Connection,
    account: &str,
    now: u64,
) -> rusqlite::Result<LedgerState> {
    if state(database, account)?.is_kept {
        empty(database, account)?;
        let statement =
            "UPDATE accounts SET reset_epoch = epoch, reset_at = max(reset_at + 1, ?) WHERE id = ?";
        database.execute(statement, params![now as i64, account])?;
    }
    state(database, account)
}
