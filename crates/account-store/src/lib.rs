//! The server's side of syncing. docs/accounts.md has the protocol.
//!
//! The caller gives each function a transaction, and `now` in milliseconds since 1970.
//!
//! This crate is a part of the server, and its items change with the server.

mod changes;
mod checkpoints;
mod facts;
mod quota;
mod settings;

use freecell_account::{Marked, News};
use rusqlite::Connection;

pub use changes::Changes;
pub use facts::{erase_statistics, facts_after, keep_statistics, share_facts};

/// Makes the tables of database version 2. Never change what is released.
pub const ADD_ACCOUNTS: &str = include_str!("accounts.sql");
/// Brings them to version 3.
pub const ADD_MARKS: &str = include_str!("marks.sql");

/// Stores the changes, the games only if the device has missed none. The username is left empty.
pub fn exchange(
    database: &Connection,
    account: &str,
    changes: Changes,
    now: u64,
) -> rusqlite::Result<Marked<News>> {
    let (ledger, mut marks) = facts::state(database, account)?;
    let checkpoints = checkpoints::exchange(database, account, &changes)?;
    let (all, is_stale) = (
        checkpoints::marks(database, account)?,
        !checkpoints.is_empty() && !changes.uploads.is_empty(),
    );
    let revision = all.last().map_or(0, |mark| mark.0);
    let (settings, settings_at) = settings::merge(database, account, changes.settings, now)?;
    (marks.checkpoints, marks.settings_at) = (Some(all), settings_at);
    let message = News { revision, is_stale, checkpoints, settings, ledger, ..News::default() };
    Ok(Marked { message, marks: Some(marks) })
}

/// SQLite's integers are signed.
fn number(row: &rusqlite::Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(|number: i64| number as u64)
}
