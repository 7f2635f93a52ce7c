//! The server's side of syncing. docs/protocols.md has the protocol.
//!
//! The caller gives each function a transaction, and `now` in milliseconds since 1970.

mod changes;
mod checkpoints;
mod facts;
mod quota;
mod settings;

use rusqlite::Connection;

use crate::AccountState;

pub use changes::Changes;
pub use facts::{erase_statistics, facts_after, keep_statistics, remove_erased_facts, share_facts};

/// Makes the tables of database version 2. Never change what is released.
pub const ADD_ACCOUNTS: &str = include_str!("accounts.sql");
/// Brings them to version 3.
pub const ADD_DIGESTS: &str = include_str!("digests.sql");

/// Stores the changes, the games only if the device has missed none.
pub fn exchange(
    database: &Connection,
    account: &str,
    changes: Changes,
    now: u64,
) -> rusqlite::Result<AccountState> {
    let ledger = facts::state(database, account)?;
    let checkpoints = checkpoints::exchange(database, account, &changes)?;
    let is_stale = !checkpoints.is_empty() && !changes.uploads.is_empty();
    let digests = checkpoints::digests(database, account)?;
    let revision = digests.last().map_or(0, |&(revision, _)| revision);
    let (settings, settings_at) = settings::merge(database, account, changes.settings, now)?;
    let username = database
        .prepare_cached("SELECT username FROM accounts WHERE id = ?")?
        .query_row([account], |row| row.get(0))?;
    Ok(AccountState {
        username,
        revision,
        digests,
        is_stale,
        checkpoints,
        settings,
        settings_at,
        ledger,
    })
}

/// SQLite's integers are signed.
fn number(row: &rusqlite::Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(|number: i64| number as u64)
}
