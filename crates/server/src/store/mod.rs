//! All storage. One thread owns the database, and commits whatever has queued up as one
//! transaction, so a thousand tables share each wait for the disk.

mod accounts;
mod backup;
mod batch;
mod checkpoints;
mod erasure;
mod facts;
mod folder;
mod health;
mod sessions;
mod tables;
mod worker;

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use rusqlite::Connection;
use tokio::sync::{oneshot, watch};

use erasure::Eraser;
use health::Health;
use worker::Order;

pub use accounts::{Account, NotCreated};
pub use backup::back_up;
pub use sessions::NewSession;

/// Entry `n` brings a database from version `n` to the next. Never change one that is released.
const MIGRATIONS: [&str; 3] = ["
    CREATE TABLE tables (id TEXT PRIMARY KEY, active_at INTEGER NOT NULL, state TEXT NOT NULL) STRICT;
", freecell_account::store::ADD_ACCOUNTS, freecell_account::store::ADD_DIGESTS];

/// Well within the time that a page waits for a reply.
const LONGEST_ERASURE_WAIT: Duration = Duration::from_secs(10);

/// Each caller waits for its own job, which bounds the queue.
#[derive(Clone)]
pub struct Store {
    orders: mpsc::Sender<Order>,
    health: Arc<Health>,
    is_erasing: watch::Receiver<bool>,
}

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<Store> {
        let lock = folder::claim(folder)?;
        let database = connect(folder)?;
        let eraser = Eraser::start(&database);
        let is_erasing = eraser.watch();
        let (orders, queue) = mpsc::channel();
        std::thread::spawn(move || {
            worker::work(database, eraser, &queue);
            drop(lock);
        });
        Ok(Store { orders, health: Arc::default(), is_erasing })
    }

    /// Leaves all the data in the database's main file.
    pub async fn close(&self) -> anyhow::Result<()> {
        let (reply, answer) = oneshot::channel();
        self.send(Order::Close(reply))?;
        answer.await?.context("the database could not be left as one file")
    }

    /// Waits for deleted rows to leave the files. If that takes long, they do so after the reply.
    async fn wait_for_erasure(&self) {
        let mut is_erasing = self.is_erasing.clone();
        let ended = is_erasing.wait_for(|is_erasing| !is_erasing);
        let _ = tokio::time::timeout(LONGEST_ERASURE_WAIT, ended).await;
    }

    /// Runs several statements, of which all or none take effect.
    async fn run_whole<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        self.run(|database| batch::whole(database, query)).await
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> anyhow::Result<T> {
        let ((reply, answer), health) = (oneshot::channel(), self.health.clone());
        self.send(Order::Run(Box::new(move |database| {
            let result = query(database).map_err(anyhow::Error::from);
            Box::new(move |commit| {
                if let Some(error) = result.as_ref().err().or(commit.as_ref().err()) {
                    health.note(error);
                }
                let commit = commit.as_ref().map_err(|error| anyhow!("{error:#}"));
                let _ = reply.send(result.and_then(|value| commit.map(|()| value)));
            })
        })))?;
        answer.await.context("the database did not run the query")?
    }

    fn send(&self, order: Order) -> anyhow::Result<()> {
        self.orders.send(order).map_err(|_| anyhow!("the database has closed"))
    }
}

fn connect(folder: &Path) -> anyhow::Result<Connection> {
    let mut database = Connection::open(folder.join(folder::DATABASE))?;
    migrate(&mut database)?;
    // Every move waits while the log is copied into the main file, so the log is kept short.
    database.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 100;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    Ok(database)
}

fn migrate(database: &mut Connection) -> anyhow::Result<()> {
    let transaction = database.transaction()?;
    let version: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let Some(steps) = MIGRATIONS.get(version as usize..) else {
        bail!("its database is from a newer server (version {version})");
    };
    for step in steps {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(transaction.commit()?)
}
