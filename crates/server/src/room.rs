//! One task for each table in use. It takes its inputs in order, stores the table, and only then
//! sends what acknowledges the change.

use std::sync::Arc;
use std::time::Duration;

use freecell_table::{
    Farewell, Greeting, Plan, PlanRequest, RaceDriver, Refusal, Request, Table, dealer,
};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};
use tokio::sync::{Semaphore, mpsc};
use tokio_util::sync::CancellationToken;

use crate::broadcast::{Connections, Outbox};
use crate::now;
use crate::store::Store;

/// A connection waits while its table has this many inputs queued.
pub const QUEUE_LENGTH: usize = 32;

/// Each but the last is from the connection with that number.
pub enum Input {
    Join(u64, Greeting, Outbox),
    Request(u64, Request),
    Closed(u64),
    Plan(Plan),
}

/// What all rooms share.
pub struct Services {
    pub store: Store,
    pub started_at: u64,
    pub stopping: CancellationToken,
    /// One search at a time, so that bots never take the cores from people.
    solver: Semaphore,
}

impl Services {
    pub fn new(store: Store) -> Services {
        Services {
            store,
            started_at: now(),
            stopping: CancellationToken::new(),
            solver: Semaphore::new(1),
        }
    }

    async fn plan(&self, request: PlanRequest) -> anyhow::Result<Plan> {
        let _turn = self.solver.acquire().await?;
        let search = || dealer::plan(request, &mut UnwrapErr(SysRng));
        Ok(tokio::task::spawn_blocking(search).await?)
    }
}

pub struct Room {
    pub id: String,
    pub services: Arc<Services>,
    pub sender: mpsc::Sender<Input>,
    pub queue: mpsc::Receiver<Input>,
}

impl Room {
    /// After a failure the connections close, and their pages resume from what is stored.
    pub async fn run(&mut self, is_new: bool) {
        if let Err(error) = self.serve(is_new).await {
            tracing::error!(
                table = self.name(),
                error = format!("{error:#}"),
                "a table has stopped"
            );
        }
    }

    /// Enough of the id to follow a table through the log, and too little to join it.
    fn name(&self) -> &str {
        &self.id[..6]
    }

    async fn serve(&mut self, is_new: bool) -> anyhow::Result<()> {
        let stored = if is_new {
            Some(Table::new(&self.id, now()))
        } else {
            self.services.store.load_table(&self.id).await?
        };
        let Some(mut table) = stored else {
            if let Some(Input::Join(_, _, outbox)) = self.queue.recv().await {
                outbox.close(Farewell::Gone { cause: Refusal::NoSuchTable });
            }
            return Ok(());
        };
        tracing::info!(table = self.name(), is_new, "a table has opened");
        let mut driver = RaceDriver::default();
        let mut connections = Connections::default();
        let mut inputs = Vec::new();
        // Any bot's moves that are overdue come before what has happened since.
        if let Some(request) = driver.request(&table) {
            driver.accept(self.services.plan(request).await?);
        }
        self.queue.recv_many(&mut inputs, QUEUE_LENGTH).await;
        table.reopen(self.services.started_at, now());
        loop {
            table.note_running(now());
            driver.advance(&mut table, now());
            for input in inputs.drain(..) {
                // What was written before a connection came must not reach it, nor before it is stored.
                if matches!(input, Input::Join(..)) {
                    self.flush(&mut table, &mut connections).await?;
                }
                apply(input, &mut table, &mut driver, &mut connections);
            }
            self.flush(&mut table, &mut connections).await?;
            if table.is_deserted() {
                tracing::info!(table = self.name(), "a table has closed");
                return self.services.store.remove_table(&self.id).await;
            } else if connections.is_empty() && self.queue.is_empty() && table.race().is_none() {
                // A race keeps its room, or the time without one would count as an outage.
                return Ok(());
            }
            self.start_search(&mut driver, &table);
            let wake_at = table.next_note().min(driver.next_wake(&table));
            let wait = Duration::from_millis(wake_at.saturating_sub(now()));
            tokio::select! {
                _ = self.queue.recv_many(&mut inputs, QUEUE_LENGTH) => {}
                () = tokio::time::sleep(wait) => {}
                () = self.services.stopping.cancelled() => return Ok(()),
            }
        }
    }

    async fn flush(&self, table: &mut Table, connections: &mut Connections) -> anyhow::Result<()> {
        loop {
            let (has_changed, events) = table.take_events();
            if has_changed {
                self.services.store.save_table(&self.id, table).await?;
            }
            let dropped = connections.deliver(events);
            if dropped.is_empty() {
                return Ok(());
            }
            for member in dropped {
                table.disconnect(member, now());
            }
        }
    }

    fn start_search(&self, driver: &mut RaceDriver, table: &Table) {
        let Some(request) = driver.request(table) else { return };
        let (services, room) = (self.services.clone(), self.sender.clone());
        tokio::spawn(async move {
            if let Ok(plan) = services.plan(request).await {
                let _ = room.send(Input::Plan(plan)).await;
            }
        });
    }
}

fn apply(input: Input, table: &mut Table, driver: &mut RaceDriver, connections: &mut Connections) {
    match input {
        Input::Join(connection, greeting, outbox) => {
            // The database, and so its backups, hold nothing that takes a seat.
            let key: String =
                Sha256::digest(&greeting.secret).iter().map(|byte| format!("{byte:02x}")).collect();
            match table.greet(&greeting, &key, now()) {
                Ok(member) => connections.add(connection, member, outbox),
                Err(farewell) => outbox.close(farewell),
            }
        }
        Input::Request(connection, request) => {
            if let Some(member) = connections.member(connection) {
                table.handle(member, request, now());
            }
        }
        Input::Closed(connection) => {
            if let Some(member) = connections.remove(connection) {
                table.disconnect(member, now());
            }
        }
        Input::Plan(plan) => driver.accept(plan),
    }
}
