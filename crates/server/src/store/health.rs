//! Whether the database takes writes. A full disk still answers every read.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::ensure;
use rusqlite::ErrorCode;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::{MIGRATIONS, Store};

/// Anyone may ask, and must not keep the disk busy by asking.
const TRIAL_INTERVAL: Duration = Duration::from_secs(1);
/// After a failure. A nearly full disk takes a small write, and still fails a player's.
const LARGE_TRIAL: &str = "CREATE TABLE trial AS SELECT zeroblob(1000000); DROP TABLE trial";

#[derive(Default)]
pub struct Health {
    is_failing: AtomicBool,
    tried_at: Mutex<Option<Instant>>,
}

impl Health {
    /// Only the storage's own failures count, and not a query that is wrong or finds nothing.
    pub fn note(&self, error: &anyhow::Error) {
        use ErrorCode::*;
        if let Some(
            DiskFull | SystemIoFailure | ReadOnly | CannotOpen | DatabaseBusy | DatabaseCorrupt,
        ) = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code)
        {
            self.is_failing.store(true, Relaxed);
        }
    }
}

impl Store {
    pub async fn check_writes(&self) -> anyhow::Result<()> {
        let Health { is_failing, tried_at } = &*self.health;
        let mut tried_at = tried_at.lock().await;
        if tried_at.is_none_or(|time| time.elapsed() >= TRIAL_INTERVAL) {
            *tried_at = Some(Instant::now());
            let trial = if is_failing.load(Relaxed) {
                LARGE_TRIAL.to_owned()
            } else {
                // It changes nothing, yet SQLite writes the page and waits for the disk.
                format!("PRAGMA user_version = {}", MIGRATIONS.len())
            };
            let outcome = self.run_whole(move |database| database.execute_batch(&trial)).await;
            is_failing.store(outcome.is_err(), Relaxed);
            return outcome;
        }
        ensure!(!is_failing.load(Relaxed), "a write has failed");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_disk_that_takes_only_small_writes_is_failing_until_it_has_room() {
        let folder = tempfile::TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let run = |text: &'static str| store.run(|database| database.execute_batch(text));
        let is_healthy_later = async || {
            tokio::time::advance(TRIAL_INTERVAL).await;
            store.check_writes().await.is_ok()
        };
        run("PRAGMA max_page_count = 50").await.unwrap();
        run("SELECT no_such_column").await.unwrap_err();
        assert!(is_healthy_later().await);

        run("CREATE TABLE large AS SELECT zeroblob(250000)").await.unwrap_err();
        assert!(store.check_writes().await.is_err());
        run("CREATE TABLE small AS SELECT 1").await.unwrap();
        assert!(!is_healthy_later().await && !is_healthy_later().await);

        run("PRAGMA max_page_count = 1000").await.unwrap();
        assert!(is_healthy_later().await);
    }
}
