//! Removes deleted rows from the files. `secure_delete` is not enough: the write-ahead log keeps
//! old pages, and now and then a page keeps a stray copy of a row that has moved to its neighbour.

use std::time::{Duration, Instant};

use rusqlite::Connection;

/// Part of the file's header, so it is committed with a deletion and outlasts a kill.
const MARK: &str = "application_id";
/// It is also the mark of an older server's file.
const REQUESTED: i32 = 0;
const POSTPONED: i32 = i32::from_be_bytes(*b"FCe?");
const CLEAN: i32 = i32::from_be_bytes(*b"FCel");

/// Rewriting holds up all play, so a larger database waits for the next start.
const LARGEST_REWRITE: i64 = 200_000_000;
/// Rewrites may take one part in so many of the time, as counted over `REWRITE_PERIOD`.
const REWRITE_SHARE: u32 = 20;
const REWRITE_PERIOD: Duration = Duration::from_secs(120);
const RETRY_INTERVAL: Duration = Duration::from_secs(60);
/// For all else that is deleted or replaced, such as a table's chat or a password's hash.
const LOG_LIFETIME: Duration = Duration::from_secs(60);
/// rusqlite's default.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Has the files cleaned once this transaction is committed, and before its replies.
pub fn request(database: &Connection) -> rusqlite::Result<()> {
    database.pragma_update(None, MARK, REQUESTED)
}

pub struct Eraser {
    /// When the time that rewrites have taken will have been made up for.
    rested_at: Instant,
    empty_log_at: Instant,
}

impl Eraser {
    /// Nobody is playing yet, so a database of any size is rewritten if it needs it.
    pub fn start(database: &Connection) -> Eraser {
        let mut eraser = Eraser { rested_at: Instant::now(), empty_log_at: Instant::now() };
        eraser.run_up_to(database, i64::MAX);
        eraser
    }

    /// Does whatever is due. No transaction may be open.
    pub fn run(&mut self, database: &Connection) {
        self.run_up_to(database, LARGEST_REWRITE);
    }

    fn run_up_to(&mut self, database: &Connection, largest: i64) {
        let now = Instant::now();
        if let Err(error) = self.rewrite_if_due(database, largest, now) {
            tracing::error!(%error, "deleted rows could not be erased from the database");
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
    }

    fn rewrite_if_due(
        &mut self,
        database: &Connection,
        largest: i64,
        now: Instant,
    ) -> rusqlite::Result<()> {
        let mark: i32 = database.pragma_query_value(None, MARK, |row| row.get(0))?;
        if mark == CLEAN {
            return Ok(());
        }
        if self.rested_at <= now + REWRITE_PERIOD && size(database)? <= largest {
            let rewritten = (database.execute_batch("VACUUM"))
                .and_then(|()| database.pragma_update(None, MARK, CLEAN));
            let rest_from =
                if rewritten.is_ok() { now } else { now + REWRITE_PERIOD + RETRY_INTERVAL };
            self.rested_at = self.rested_at.max(rest_from) + now.elapsed() * REWRITE_SHARE;
            self.empty_log_at = now;
            rewritten
        } else if mark != POSTPONED {
            self.empty_log_at = now;
            database.pragma_update(None, MARK, POSTPONED)
        } else {
            Ok(())
        }
    }
}

fn size(database: &Connection) -> rusqlite::Result<i64> {
    let statement = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    database.prepare_cached(statement)?.query_row([], |row| row.get(0))
}

/// Returns false, without waiting, while another program such as a backup is reading.
pub fn empty_log(database: &Connection) -> rusqlite::Result<bool> {
    database.busy_timeout(Duration::ZERO)?;
    let is_busy = database.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    database.busy_timeout(BUSY_TIMEOUT)?;
    is_busy.map(|is_busy: bool| !is_busy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rewrite_that_would_hold_up_play_is_postponed_and_the_log_is_emptied_at_once() {
        for (largest, rest) in [(0, Duration::ZERO), (i64::MAX, 100 * REWRITE_PERIOD)] {
            let folder = tempfile::TempDir::new().unwrap();
            let database = Connection::open(folder.path().join("file")).unwrap();
            let is_readable = |text: &str| {
                let files = ["file", "file-wal"].map(|name| folder.path().join(name));
                let bytes = files.map(|file| std::fs::read(file).unwrap()).concat();
                String::from_utf8_lossy(&bytes).contains(text)
            };
            database.execute_batch("PRAGMA journal_mode = WAL").unwrap();
            let mut eraser = Eraser::start(&database);
            eraser.rested_at += rest;
            let statements =
                "CREATE TABLE a AS SELECT 'stray' n; CREATE TABLE b AS SELECT 'gone' n;
                PRAGMA secure_delete = OFF; DELETE FROM a WHERE n != '';
                PRAGMA secure_delete = ON; DELETE FROM b WHERE n != ''";
            database.execute_batch(statements).unwrap();
            request(&database).unwrap();

            assert_eq!(["gone", "stray"].map(is_readable), [true, true]);
            eraser.run_up_to(&database, largest);
            assert_eq!(["gone", "stray"].map(is_readable), [false, true]);
            Eraser::start(&database);
            assert!(!is_readable("stray"));
        }
    }
}
