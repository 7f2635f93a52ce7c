//! One task for each table in use. It takes its inputs in order, stores the table, and only then
//! sends what acknowledges the change.

use std::sync::Arc;
use std::time::Duration;

use freecell_dealer::{Dealer, Plan};
use freecell_table::{AnyRequest, Cause, Farewell, Greeting, Table};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use crate::broadcast::{Connections, Outbox};
use crate::lobby::Lobby;
use crate::now;

/// A connection waits while its table has this many inputs queued.
pub const QUEUE_LENGTH: usize = 32;

/// Each but the last is from the connection with that number.
pub enum Input {
    Join(u64, Greeting, Outbox),
    Request(u64, AnyRequest),
    Closed(u64),
    Plan(Plan),
}

pub struct Room {
    pub id: String,
    pub lobby: Arc<Lobby>,
    pub sender: mpsc::Sender<Input>,
    pub queue: mpsc::Receiver<Input>,
}

impl Room {
    /// After a failure the connections close, and their pages resume from what is stored.
    pub async fn run(mut self, is_new: bool) {
        if let Err(error) = self.serve(is_new).await {
            tracing::error!(
                table = self.name(),
                error = format!("{error:#}"),
                "a table has stopped"
            );
        }
        self.lobby.forget(&self.id);
    }

    /// Enough of the id to follow a table through the log, and too little to join it.
    fn name(&self) -> &str {
        &self.id[..6]
    }

    async fn serve(&mut self, is_new: bool) -> anyhow::Result<()> {
        let stored = if is_new {
            Some(Table::new(&self.id, now()))
        } else {
            self.lobby.store.load_table(&self.id).await?
        };
        let Some(mut table) = stored else {
            if let Some(Input::Join(_, _, outbox)) = self.queue.recv().await {
                outbox.close(Farewell::Gone, Cause::NoSuchTable);
            }
            return Ok(());
        };
        tracing::info!(table = self.name(), is_new, "a table has opened");
        let (mut dealer, mut connections, mut inputs) =
            (Dealer::default(), Connections::default(), Vec::new());
        // Any bot's moves that are overdue come before what has happened since.
        if let Some(task) = dealer.task(&table) {
            dealer
                .accept(self.lobby.clone().search(move || task.run(&mut UnwrapErr(SysRng))).await?);
        }
        self.queue.recv_many(&mut inputs, QUEUE_LENGTH).await;
        table.reopen(self.lobby.started_at, now());
        loop {
            table.note_running(now());
            dealer.advance(&mut table, now());
            for input in inputs.drain(..) {
                // What was written before a connection came must not reach it, nor before it is stored.
                if matches!(input, Input::Join(..)) {
                    self.flush(&mut table, &mut connections).await?;
                }
                apply(input, &mut table, &mut dealer, &mut connections);
            }
            self.flush(&mut table, &mut connections).await?;
            if table.is_deserted() {
                tracing::info!(table = self.name(), "a table has closed");
                return self.lobby.store.remove_table(&self.id).await;
            } else if connections.is_empty() && self.queue.is_empty() && table.race().is_none() {
                // A race keeps its room, or the time without one would count as an outage.
                return Ok(());
            }
            self.start_search(&mut dealer, &table);
            let wake_at = table.next_note().min(dealer.next_wake(&table));
            let wait = Duration::from_millis(wake_at.saturating_sub(now()));
            tokio::select! {
                _ = self.queue.recv_many(&mut inputs, QUEUE_LENGTH) => {}
                () = tokio::time::sleep(wait) => {}
                () = self.lobby.stopping.cancelled() => return Ok(()),
            }
        }
    }

    async fn flush(&self, table: &mut Table, connections: &mut Connections) -> anyhow::Result<()> {
        loop {
            let (has_changed, messages) = table.take_messages();
            if has_changed {
                self.lobby.store.save_table(&self.id, table).await?;
            }
            let dropped = connections.deliver(messages);
            if dropped.is_empty() {
                return Ok(());
            }
            dropped.into_iter().for_each(|member| table.disconnect(member, now()));
        }
    }

    fn start_search(&self, dealer: &mut Dealer, table: &Table) {
        let Some(task) = dealer.task(table) else { return };
        let (lobby, room) = (self.lobby.clone(), self.sender.clone());
        tokio::spawn(async move {
            if let Ok(plan) = lobby.search(move || task.run(&mut UnwrapErr(SysRng))).await {
                let _ = room.send(Input::Plan(plan)).await;
            }
        });
    }
}

fn apply(input: Input, table: &mut Table, dealer: &mut Dealer, connections: &mut Connections) {
    match input {
        Input::Join(connection, greeting, outbox) => {
            // The database, and so its backups, hold nothing that takes a seat.
            let key: String =
                Sha256::digest(&greeting.secret).iter().map(|byte| format!("{byte:02x}")).collect();
            match table.greet(&greeting, &key, now()) {
                Ok(member) => connections.add(connection, member, outbox),
                Err((kind, cause)) => outbox.close(kind, cause),
            }
        }
        Input::Request(connection, request) => {
            if let Some(member) = connections.member(connection) {
                table.handle_any(member, request, now());
            }
        }
        Input::Closed(connection) => {
            if let Some(member) = connections.remove(connection) {
                table.disconnect(member, now());
            }
        }
        Input::Plan(plan) => dealer.accept(plan),
    }
}
