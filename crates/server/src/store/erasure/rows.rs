//! Removes the rows that deletions have hidden, a few at a time.

use freecell_account::store::remove_erased_facts;
use rusqlite::Connection;

const ACCOUNTS_AT_ONCE: i64 = 50;
/// Each may be on another page of the index.
const FACTS_AT_ONCE: u32 = 24;

/// Starts at the account with this rowid. Returns where to go on, unless it has reached the end.
pub fn remove_some(database: &Connection, from_account: i64) -> rusqlite::Result<Option<i64>> {
    let statement = "SELECT rowid, id, password_hash = '' FROM accounts
        WHERE rowid >= ? ORDER BY rowid LIMIT ?";
    let accounts: Vec<(i64, String, bool)> = (database.prepare_cached(statement)?)
        .query_map([from_account, ACCOUNTS_AT_ONCE], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    for (rowid, id, is_deleted) in &accounts {
        if remove_erased_facts(database, id, FACTS_AT_ONCE)? > 0 {
            return Ok(Some(*rowid));
        }
        if *is_deleted {
            let one_game = "DELETE FROM checkpoints
                WHERE rowid = (SELECT rowid FROM checkpoints WHERE account = ?)";
            if database.execute(one_game, [id])? == 0 {
                database.execute("DELETE FROM accounts WHERE id = ?", [id])?;
            }
            return Ok(Some(*rowid));
        }
    }
    Ok(accounts.last().map(|(rowid, ..)| rowid + 1))
}
