use rusqlite::{Connection, params};

use super::Store;

/// With more, the one that has gone longest unused ends.
const SESSIONS_KEPT: u32 = 20;

pub struct NewSession {
    pub token_hash: String,
    pub expires_at: u64,
}

pub(super) fn add(database: &Connection, account: &str, new: &NewSession) -> rusqlite::Result<()> {
    database.execute(
        "INSERT INTO sessions VALUES (?, ?, ?)",
        params![new.token_hash, account, new.expires_at as i64],
    )?;
    database.execute(
        "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM sessions
             WHERE account = ? ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
        params![account, SESSIONS_KEPT],
    )?;
    Ok(())
}

pub(super) fn end_all(database: &Connection, account: &str) -> rusqlite::Result<()> {
    database.execute("DELETE FROM sessions WHERE account = ?", [account]).map(drop)
}

impl Store {
    pub async fn prolong_session(&self, session: NewSession) -> anyhow::Result<()> {
        let row = (session.expires_at as i64, session.token_hash);
        let statement = "UPDATE sessions SET expires_at = ? WHERE token_hash = ?";
        self.run(move |database| database.execute(statement, row).map(drop)).await
    }

    pub async fn end_session(&self, token_hash: String) -> anyhow::Result<()> {
        let statement = "DELETE FROM sessions WHERE token_hash = ?";
        self.run(move |database| database.execute(statement, [token_hash]).map(drop)).await
    }

    pub async fn end_sessions_of(&self, account: String) -> anyhow::Result<()> {
        self.run(move |database| end_all(database, &account)).await
    }

    pub async fn end_expired_sessions(&self, now: u64) -> anyhow::Result<()> {
        let statement = "DELETE FROM sessions WHERE expires_at <= ?";
        self.run(move |database| database.execute(statement, [now as i64]).map(drop)).await
    }
}
