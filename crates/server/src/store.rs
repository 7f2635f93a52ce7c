//! All storage. One thread owns the database, and commits whatever has queued up as one
//! transaction, so a thousand tables share each wait for the disk.

use std::path::Path;
use std::sync::mpsc;

use anyhow::{Context, anyhow, bail};
use freecell_table::Table;
use rusqlite::{Connection, OptionalExtension};
use tokio::sync::oneshot;

/// Entry `n` brings a database from version `n` to the next. Never change one that is released.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE tables (id TEXT PRIMARY KEY, active_at INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
"];

/// It returns what is to be done once the outcome of its transaction is known.
type Job = Box<dyn FnOnce(&Connection) -> Box<dyn FnOnce(&rusqlite::Result<()>)> + Send>;

/// Each caller waits for its own job, which bounds the queue.
pub struct Store(mpsc::Sender<Job>);

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<Store> {
        std::fs::create_dir_all(folder)?;
        let lock = std::fs::File::create(folder.join("lock"))?;
        lock.try_lock().context("another server is using it")?;
        let mut database = Connection::open(folder.join("freecell.sqlite"))?;
        migrate(&mut database)?;
        database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        let (jobs, queue) = mpsc::channel();
        std::thread::spawn(move || {
            work(&database, &queue);
            drop(lock);
        });
        Ok(Store(jobs))
    }

    pub async fn load(&self, id: &str) -> anyhow::Result<Option<Table>> {
        let id = id.to_owned();
        let state: Option<String> = self
            .run(move |database| {
                database
                    .query_row("SELECT state FROM tables WHERE id = ?", [id], |row| row.get(0))
                    .optional()
            })
            .await?;
        Ok(state.map(|state| serde_json::from_str(&state)).transpose()?)
    }

    /// Returns once the table is on disk.
    pub async fn save(&self, id: &str, table: &Table) -> anyhow::Result<()> {
        let row = (id.to_owned(), table.active_at() as i64, serde_json::to_string(table)?);
        let statement = "INSERT INTO tables VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET active_at = ?2, state = ?3";
        self.run(move |database| database.prepare_cached(statement)?.execute(row).map(drop)).await
    }

    pub async fn remove(&self, id: &str) -> anyhow::Result<()> {
        let id = id.to_owned();
        self.run(move |database| {
            database.execute("DELETE FROM tables WHERE id = ?", [id]).map(drop)
        })
        .await
    }

    pub async fn remove_idle_since(&self, time: u64) -> anyhow::Result<usize> {
        self.run(move |database| {
            database.execute("DELETE FROM tables WHERE active_at < ?", [time as i64])
        })
        .await
    }

    pub async fn count(&self) -> anyhow::Result<usize> {
        let count = |database: &Connection| {
            database.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))
        };
        self.run(count).await.map(|count: u32| count as usize)
    }

    /// Leaves all the data in the database's main file.
    pub async fn checkpoint(&self) -> anyhow::Result<()> {
        self.run(|database| {
            database.execute_batch("COMMIT; PRAGMA wal_checkpoint(TRUNCATE); BEGIN")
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
