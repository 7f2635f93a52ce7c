//! Jobs that share a transaction, and so one wait for the disk.

use anyhow::{Context, bail};
use rusqlite::Connection;

/// It returns what is to be done once the outcome of its transaction is known.
pub type Job = Box<dyn FnOnce(&Connection) -> Reply + Send>;
type Reply = Box<dyn FnOnce(&anyhow::Result<()>)>;

pub struct Batch {
    replies: Vec<Reply>,
    outcome: anyhow::Result<()>,
}

impl Batch {
    /// Takes at least one job, and leaves those that come after a rollback.
    pub fn run(database: &Connection, jobs: &mut impl Iterator<Item = Job>) -> Batch {
        let mut replies = Vec::new();
        let outcome = commit(database, jobs, &mut replies);
        if !database.is_autocommit() {
            let _ = database.execute_batch("ROLLBACK");
        }
        Batch { replies, outcome }
    }

    pub fn reply(self) {
        for reply in self.replies {
            reply(&self.outcome);
        }
    }
}

fn commit(
    database: &Connection,
    jobs: &mut impl Iterator<Item = Job>,
    replies: &mut Vec<Reply>,
) -> anyhow::Result<()> {
    if let Err(error) = database.execute_batch("BEGIN") {
        // Their callers learn of it from the missing reply.
        jobs.for_each(drop);
        tracing::error!(%error, "a transaction could not begin");
        return Err(error.into());
    }
    for job in jobs {
        replies.push(job(database));
        // SQLite does this by itself on a full disk. Each further statement would commit alone.
        if database.is_autocommit() {
            bail!("another write failed, and the transaction was rolled back");
        }
    }
    database.execute_batch("COMMIT").context("the commit failed")
}

/// Undoes all of a query that fails, and nothing else in its transaction.
pub fn whole<T>(
    database: &Connection,
    query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
) -> rusqlite::Result<T> {
    database.execute_batch("SAVEPOINT job")?;
    let result = query(database);
    let ending = if result.is_ok() { "RELEASE job" } else { "ROLLBACK TO job; RELEASE job" };
    let ended = database.execute_batch(ending);
    if ended.is_err() && !database.is_autocommit() {
        let _ = database.execute_batch("ROLLBACK");
    }
    result.and_then(|value| ended.map(|()| value))
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;
    use tempfile::TempDir;

    use super::super::Store;

    /// Queues the jobs for one batch. Returns the error of each, and the numbers that were stored.
    async fn run_together(jobs: [&'static str; 3]) -> (Vec<Option<String>>, String) {
        let folder = TempDir::new().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let setup = "CREATE TABLE rows (number UNIQUE, padding); PRAGMA max_page_count = 100";
        store.run(|database| database.execute_batch(setup)).await.unwrap();

        let (release, released) = mpsc::channel();
        let (hold, held) = mpsc::channel();
        let holding = store.run(move |_| Ok((hold.send(()), released.recv())));
        let results = async {
            held.recv().unwrap();
            join_all(jobs.map(|job| store.run_whole(|database| database.execute_batch(job)))).await
        };
        let (_, results, _) = tokio::join!(biased; holding, results, async { release.send(()) });

        let statement = "SELECT group_concat(number, ' ' ORDER BY number) FROM rows";
        let stored = store.run(|database| database.query_row(statement, [], |row| row.get(0)));
        let errors = results.into_iter().map(|result| result.err().map(|error| error.to_string()));
        (errors.collect(), stored.await.unwrap())
    }

    #[tokio::test]
    async fn after_a_rollback_for_a_full_disk_exactly_the_acknowledged_jobs_are_stored() {
        let (errors, stored) = run_together([
            "INSERT INTO rows VALUES (1, '')",
            "INSERT INTO rows VALUES (2, ''); INSERT INTO rows VALUES (3, zeroblob(1000000))",
            "INSERT INTO rows VALUES (4, ''); INSERT INTO rows VALUES (5, '')",
        ])
        .await;
        assert!(errors[0].as_ref().unwrap().contains("rolled back"), "{errors:?}");
        assert!(errors[1].as_ref().unwrap().contains("disk is full"), "{errors:?}");
        assert_eq!((&errors[2], &*stored), (&None, "4 5"));
    }

    #[tokio::test]
    async fn a_job_that_fails_by_itself_is_undone_alone() {
        let (errors, stored) = run_together([
            "INSERT INTO rows VALUES (1, '')",
            "INSERT INTO rows VALUES (2, ''); INSERT INTO rows VALUES (1, '')",
            "INSERT INTO rows VALUES (3, '')",
        ])
        .await;
        assert!(errors.iter().map(Option::is_some).eq([false, true, false]), "{errors:?}");
        assert_eq!(stored, "1 3");
    }
}
