//! Removes what a player has deleted from the files, in steps so short that play goes on between.
//!
//! A deletion only hides its rows. A pass over the accounts then removes them, which `secure_delete`
//! overwrites, and empties the write-ahead log, which keeps old pages.

mod rows;

use std::time::{Duration, Instant};

use rusqlite::Connection;
use tokio::sync::watch;

/// Part of the file's header, so it is committed with a deletion and outlasts a kill.
const MARK: &str = "application_id";
const REQUESTED: i32 = i32::from_be_bytes(*b"FCrq");
const BEGUN: i32 = i32::from_be_bytes(*b"FCbg");
const CLEAN: i32 = i32::from_be_bytes(*b"FCok");

const RETRY_INTERVAL: Duration = Duration::from_secs(60);
/// For all else that is deleted or replaced, such as a table's chat or a password's hash.
const LOG_LIFETIME: Duration = Duration::from_secs(60);
/// rusqlite's default.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Has the files cleaned once this transaction is committed.
pub fn request(database: &Connection) -> rusqlite::Result<()> {
    set_mark(database, REQUESTED)
}

fn mark(database: &Connection) -> rusqlite::Result<i32> {
    database.pragma_query_value(None, MARK, |row| row.get(0))
}

fn set_mark(database: &Connection, mark: i32) -> rusqlite::Result<()> {
    database.pragma_update(None, MARK, mark)
}

#[derive(Clone, Copy)]
enum Step {
    Begin,
    RemoveRows { from_account: i64 },
    End,
}

impl Step {
    /// Commits it, and returns the next.
    fn take(self, database: &Connection) -> rusqlite::Result<Option<Step>> {
        let transaction = database.unchecked_transaction()?;
        let next = match self {
            Step::Begin => {
                set_mark(database, BEGUN)?;
                Some(Step::RemoveRows { from_account: 0 })
            }
            Step::RemoveRows { from_account } => match rows::remove_some(database, from_account)? {
                Some(from_account) => Some(Step::RemoveRows { from_account }),
                None => Some(Step::End),
            },
            // The pass may have gone by what was deleted meanwhile.
            Step::End if mark(database)? == REQUESTED => Some(Step::Begin),
            Step::End => {
                set_mark(database, CLEAN)?;
                None
            }
        };
        transaction.commit()?;
        Ok(next)
    }
}

/// No transaction may be open when one of its methods is called.
pub struct Eraser {
    next: Option<Step>,
    /// For the replies that wait for the files to be clean.
    is_at_work: watch::Sender<bool>,
    retry_at: Instant,
    empty_log_at: Instant,
}

impl Eraser {
    /// Finishes what an older or a killed server has left.
    pub fn start(database: &Connection) -> Eraser {
        if let Err(error) = rewrite_if_older(database) {
            tracing::error!(%error, "deleted rows could not be erased from the database");
        }
        let now = Instant::now();
        let is_at_work = watch::Sender::new(false);
        let mut eraser = Eraser { next: None, is_at_work, retry_at: now, empty_log_at: now };
        eraser.look_for_work(database);
        eraser.finish(database);
        eraser
    }

    pub fn watch(&self) -> watch::Receiver<bool> {
        self.is_at_work.subscribe()
    }

    pub fn is_at_work(&self) -> bool {
        self.next.is_some()
    }

    pub fn look_for_work(&mut self, database: &Connection) {
        let is_free = self.next.is_none() && self.retry_at <= Instant::now();
        if is_free && mark(database).is_ok_and(|mark| mark == REQUESTED || mark == BEGUN) {
            self.next = Some(Step::Begin);
            self.is_at_work.send_replace(true);
        }
    }

    pub fn finish(&mut self, database: &Connection) {
        while self.is_at_work() {
            self.step(database);
        }
    }

    /// Takes about as long as a move's commit.
    pub fn step(&mut self, database: &Connection) {
        let now = Instant::now();
        if let Some(step) = self.next.take() {
            match step.take(database) {
                Ok(next) => self.next = next,
                Err(error) => {
                    tracing::error!(%error, "deleted rows could not be erased from the database");
                    self.retry_at = now + RETRY_INTERVAL;
                }
            }
            if self.next.is_none() {
                self.empty_log_at = now;
            }
        }
        if self.empty_log_at <= now {
            match empty_log(database) {
                Ok(false) => {}
                Ok(true) => self.empty_log_at = now + LOG_LIFETIME,
                Err(error) => {
                    tracing::error!(%error, "the write-ahead log could not be emptied");
                    self.empty_log_at = now + RETRY_INTERVAL;
                }
            }
        }
        self.is_at_work.send_replace(self.is_at_work());
    }
}

/// An older server's file may have copies of rows in its unused space.
fn rewrite_if_older(database: &Connection) -> rusqlite::Result<()> {
    if [REQUESTED, BEGUN, CLEAN].contains(&mark(database)?) {
        return Ok(());
    }
    database.execute_batch("VACUUM")?;
    request(database)
}

/// Returns false, without waiting, while another program such as a backup is reading.
pub fn empty_log(database: &Connection) -> rusqlite::Result<bool> {
    database.busy_timeout(Duration::ZERO)?;
    let is_busy = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    database.busy_timeout(BUSY_TIMEOUT)?;
    is_busy.map(|is_busy: bool| !is_busy)
}

#[cfg(test)]
mod tests;
