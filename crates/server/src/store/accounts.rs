use freecell_account::store::keep_statistics;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{NewSession, Store, erasure, sessions};

#[derive(Clone)]
pub struct Account {
    pub id: String,
    pub username: String,
    /// The same for every way of typing the username.
    pub username_key: String,
    pub password_hash: String,
    pub recovery_hash: String,
    pub created_at: u64,
}

pub enum NotCreated {
    Taken,
    Full,
}

fn read(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get("id")?,
        username: row.get("username")?,
        username_key: row.get("username_key")?,
        password_hash: row.get("password_hash")?,
        recovery_hash: row.get("recovery_hash")?,
        created_at: row.get::<_, i64>("created_at")? as u64,
    })
}

fn named(database: &Connection, username_key: &str) -> rusqlite::Result<Option<Account>> {
    let statement = "SELECT * FROM accounts WHERE username_key = ? AND password_hash != ''";
    database.query_row(statement, [username_key], read).optional()
}

/// Checking a secret takes time, in which another request may have replaced it.
fn is_unchanged(database: &Connection, account: &Account) -> rusqlite::Result<bool> {
    Ok(named(database, &account.username_key)?.is_some_and(|stored| {
        stored.password_hash == account.password_hash
            && stored.recovery_hash == account.recovery_hash
    }))
}

/// An account with no password is deleted. Its name is free at once, and the eraser removes its rows.
pub(super) fn hide(database: &Connection, id: &str) -> rusqlite::Result<()> {
    keep_statistics(database, id, false)?;
    sessions::end_all(database, id)?;
    let statement = "UPDATE accounts
        SET password_hash = '', recovery_hash = '', username_key = '/' || id WHERE id = ?";
    database.execute(statement, [id])?;
    erasure::request(database)
}

/// Each change is made only if the secrets are still those of `account`, and says whether it was.
impl Store {
    pub async fn account_named(&self, username_key: String) -> anyhow::Result<Option<Account>> {
        self.run(move |database| named(database, &username_key)).await
    }

    /// The account of a session that has not expired, and when it will.
    pub async fn session(&self, hash: String, now: u64) -> anyhow::Result<Option<(Account, u64)>> {
        let statement = "SELECT accounts.*, expires_at FROM sessions JOIN accounts ON id = account
            WHERE token_hash = ? AND expires_at > ?";
        self.run(move |database| {
            (database.prepare_cached(statement)?)
                .query_row(params![hash, now as i64], |row| {
                    Ok((read(row)?, row.get::<_, i64>("expires_at")? as u64))
                })
                .optional()
        })
        .await
    }

    pub async fn has_account(&self, id: String) -> anyhow::Result<bool> {
        let statement = "SELECT 1 FROM accounts WHERE id = ? AND password_hash != ''";
        self.run(move |database| database.prepare_cached(statement)?.exists([id])).await
    }

    pub async fn create_account(
        &self,
        account: Account,
        keeps_statistics: bool,
        session: NewSession,
        most_accounts: u32,
    ) -> anyhow::Result<Result<(), NotCreated>> {
        self.run_whole(move |database| {
            let count: u32 =
                database.query_row("SELECT count(*) FROM accounts", [], |row| row.get(0))?;
            if count >= most_accounts {
                return Ok(Err(NotCreated::Full));
            }
            if named(database, &account.username_key)?.is_some() {
                return Ok(Err(NotCreated::Taken));
            }
            database.execute(
                "INSERT INTO accounts (id, username, username_key, password_hash, recovery_hash,
                     created_at, keeps_statistics) VALUES (?, ?, ?, ?, ?, ?, ?)",
                params![
                    account.id,
                    account.username,
                    account.username_key,
                    account.password_hash,
                    account.recovery_hash,
                    account.created_at as i64,
                    keeps_statistics
                ],
            )?;
            sessions::add(database, &account.id, &session).map(Ok)
        })
        .await
    }

    pub async fn sign_in(&self, account: Account, session: NewSession) -> anyhow::Result<bool> {
        self.change(account, move |database, id| sessions::add(database, id, &session)).await
    }

    /// Ends every session, and begins `session`.
    pub async fn set_secrets(
        &self,
        account: Account,
        password_hash: String,
        recovery_hash: String,
        session: NewSession,
    ) -> anyhow::Result<bool> {
        self.change(account, move |database, id| {
            database.execute(
                "UPDATE accounts SET password_hash = ?, recovery_hash = ? WHERE id = ?",
                [&password_hash, &recovery_hash, id],
            )?;
            sessions::end_all(database, id)?;
            sessions::add(database, id, &session)
        })
        .await
    }

    pub async fn set_recovery_hash(&self, account: Account, hash: String) -> anyhow::Result<bool> {
        let statement = "UPDATE accounts SET recovery_hash = ? WHERE id = ?";
        self.change(account, move |database, id| database.execute(statement, [&hash, id]).map(drop))
            .await
    }

    pub async fn delete_account(&self, account: Account) -> anyhow::Result<bool> {
        let is_deleted = self.change(account, hide).await?;
        self.wait_for_erasure().await;
        Ok(is_deleted)
    }

    async fn change(
        &self,
        account: Account,
        change: impl FnOnce(&Connection, &str) -> rusqlite::Result<()> + Send + 'static,
    ) -> anyhow::Result<bool> {
        self.run_whole(move |database| match is_unchanged(database, &account)? {
            true => change(database, &account.id).map(|()| true),
            false => Ok(false),
        })
        .await
    }
}
