//! An account's share of the disk. Games and settings have their room set aside, so that full
//! statistics never stop a game from being saved.

use rusqlite::{Connection, params};

use crate::limits::{ACCOUNT_BYTES, CHECKPOINTS, SAVE_BYTES};

/// For the settings, the sessions and the account's own row.
const OTHER_BYTES: usize = 128 * 1024;
const STATISTICS_BYTES: i64 = (ACCOUNT_BYTES - CHECKPOINTS * SAVE_BYTES - OTHER_BYTES) as i64;
/// Beside its line, a row has the account's id, a number and SQLite's header.
const ROW_BYTES: i64 = 28;
/// A longer line may need a page to itself.
const SHORT_LINE: usize = 512;

/// What a line adds to its account's `fact_bytes`.
pub fn counted_bytes(line: &str) -> i64 {
    line.len() as i64 * if line.len() > SHORT_LINE { 4 } else { 1 }
}

/// Each row is in the table and in its index, whose pages SQLite keeps over four fifths full.
fn disk_bytes(lines: i64, bytes: i64) -> i64 {
    (bytes + lines * ROW_BYTES) * 5 / 2
}

/// Lines that the account has already need no room, even in one that is over the limit.
pub fn has_room(database: &Connection, account: &str, lines: &[String]) -> rusqlite::Result<bool> {
    let statement = "SELECT fact_count, fact_bytes FROM accounts WHERE id = ?";
    let used =
        database.query_row(statement, [account], |row| Ok(disk_bytes(row.get(0)?, row.get(1)?)))?;
    let mut stored =
        database.prepare_cached("SELECT 1 FROM facts WHERE account = ? AND line = ?")?;
    let mut needed = 0;
    for line in lines {
        if !stored.exists(params![account, line])? {
            needed += disk_bytes(1, counted_bytes(line));
        }
    }
    Ok(needed == 0 || used + needed <= STATISTICS_BYTES)
}
