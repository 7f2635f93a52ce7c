//! An account's share of the disk. Games and settings have their room set aside, so that full
//! statistics never stop a game from being saved.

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

/// For an account with this `fact_count` and `fact_bytes`, which may be over the limit already.
pub fn has_room(lines: i64, bytes: i64, new_lines: &[&str]) -> bool {
    let needed: i64 = new_lines.iter().map(|line| disk_bytes(1, counted_bytes(line))).sum();
    needed == 0 || disk_bytes(lines, bytes) + needed <= STATISTICS_BYTES
}
