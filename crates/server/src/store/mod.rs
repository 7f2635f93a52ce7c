//! All storage. One thread owns the database, and commits whatever has queued up as one
//! transaction, so a thousand tables share each wait for the disk.

mod accounts;
mod checkpoints;
mod facts;
mod sessions;
mod tables;

use std::path::Path;
use std::sync::mpsc;

use anyhow::{Context, anyhow, bail};
use rusqlite::Connection;
use tokio::sync::oneshot;

pub use accounts::{Account, NotCreated};
pub use checkpoints::Upload;
pub use sessions::NewSession;

/// Entry `n` brings a database from version `n` to the next. Never change one that is released.
const MIGRATIONS: [&str; 2] = ["
    CREATE TABLE tables (id TEXT PRIMARY KEY, active_at INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
", include_str!("accounts.sql")];

/// It returns what is to be done once the outcome of its transaction is known.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce(&rusqlite::Result<()>)> + Send>;

/// Each caller waits for its own job, which bounds the queue.
#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<Store> {
        std::fs::create_dir_all(folder)?;
        let lock = std::fs::File::create(folder.join("lock"))?;
        lock.try_lock().context("another server is using it")?;
        let mut database = Connection::open(folder.join("freecell.sqlite"))?;
        migrate(&mut database)?;
        database.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
        )?;
        let (jobs, queue) = mpsc::channel();
        std::thread::spawn(move || {
            work(&database, &queue);
            drop(lock);
        });
        Ok(Store(jobs))
    }

    /// Leaves all the data in the database's main file.
    pub async fn truncate_wal(&self) -> anyhow::Result<()> {
        self.run(|database| {
            database.execute_batch("COMMIT; PRAGMA wal_checkpoint(TRUNCATE); BEGIN")
        })
        .await
    }

    /// Runs several statements, of which all or none take effect.
    async fn run_whole<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.run(|database| {
            database.execute_batch("SAVEPOINT job")?;
            let result = query(database);
            let ending =
                if result.is_ok() { "RELEASE job" } else { "ROLLBACK TO job; RELEASE job" };
            database.execute_batch(ending).and(result)
        })
        .await
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let (reply, answer) = oneshot::channel();
        let job: Job = Box::new(move |database| {
            let result = query(database);
            Box::new(move |commit| {
                let _ = reply.send(match commit {
                    Ok(()) => result.map_err(anyhow::Error::from),
                    Err(error) => Err(anyhow!("the commit failed: {error}")),
                });
            })
        });
        self.0.send(job).map_err(|_| anyhow!("the database has closed"))?;
        answer.await?
    }
}

fn work(database: &Connection, queue: &mpsc::Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let jobs: Vec<Job> = std::iter::once(first).chain(queue.try_iter()).collect();
        let begun = database.execute_batch("BEGIN");
        let replies: Vec<_> = jobs.into_iter().map(|job| job(database)).collect();
        let commit = begun.and_then(|()| database.execute_batch("COMMIT"));
        if !database.is_autocommit() {
            let _ = database.execute_batch("ROLLBACK");
        }
        replies.into_iter().for_each(|reply| reply(&commit));
    }
}

fn migrate(database: &mut Connection) -> anyhow::Result<()> {
    let transaction = database.transaction()?;
    let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(steps) = MIGRATIONS.get(version as usize..) else {
        bail!("its database is from a newer server (version {version})");
    };
    steps.iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
