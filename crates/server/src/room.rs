//! One task for each table in use. It takes its mail in order, stores the table, and only then
//! sends what acknowledges the change.

use std::sync::Arc;
use std::time::Duration;

use freecell_dealer::{Dealer, Plan};
use freecell_table::{Farewell, Greeting, Refusal, Request, Table};
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use sha2::{Digest, Sha256};
use tokio::sync::mpsc;

use crate::broadcast::{Audience, Outlet};
use crate::lobby::Lobby;
use crate::now;

/// A connection waits while its table has this much mail.
pub const MAILBOX: usize = 32;

/// Each but the last is from the connection with that number.
pub enum Mail {
    Join(u64, Greeting, Outlet),
    Request(u64, Request),
    Closed(u64),
    Plan(Plan),
}

pub struct Room {
    pub id: String,
    pub lobby: Arc<Lobby>,
    pub sender: mpsc::Sender<Mail>,
    pub mailbox: mpsc::Receiver<Mail>,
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
            if let Some(Mail::Join(_, _, outlet)) = self.mailbox.recv().await {
                outlet.close(Farewell::Gone, "There is no such table. It may have closed.");
            }
            return Ok(());
        };
        tracing::info!(table = self.name(), is_new, "a table has opened");
        table.disconnect_all(now());
        let (mut dealer, mut audience, mut mail) =
            (Dealer::default(), Audience::default(), Vec::new());
        // The bots' moves while the table was closed come before anything that has happened since.
        if let Some(task) = dealer.task(&table) {
            dealer
                .accept(self.lobby.clone().search(move || task.run(&mut UnwrapErr(SysRng))).await?);
        }
        self.mailbox.recv_many(&mut mail, MAILBOX).await;
        loop {
            dealer.advance(&mut table, now());
            for next in mail.drain(..) {
                // What was written before a connection came must not reach it, nor before it is stored.
                if matches!(next, Mail::Join(..)) {
                    self.flush(&mut table, &mut audience).await?;
                }
                read(next, &mut table, &mut dealer, &mut audience);
            }
            self.flush(&mut table, &mut audience).await?;
            if table.is_deserted() {
                tracing::info!(table = self.name(), "a table has closed");
                return self.lobby.store.remove_table(&self.id).await;
            } else if audience.is_empty() && self.mailbox.is_empty() {
                return Ok(());
            }
            self.start_search(&mut dealer, &table);
            let wait = Duration::from_millis(dealer.next_wake(&table).saturating_sub(now()));
            tokio::select! {
                _ = self.mailbox.recv_many(&mut mail, MAILBOX) => {}
                () = tokio::time::sleep(wait) => {}
                () = self.lobby.stopping.cancelled() => return Ok(()),
            }
        }
    }

    async fn flush(&self, table: &mut Table, audience: &mut Audience) -> anyhow::Result<()> {
        loop {
            let (has_changed, letters) = table.take_letters();
            if has_changed {
                self.lobby.store.save_table(&self.id, table).await?;
            }
            let dropped = audience.deliver(letters);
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
                let _ = room.send(Mail::Plan(plan)).await;
            }
        });
    }
}

fn read(mail: Mail, table: &mut Table, dealer: &mut Dealer, audience: &mut Audience) {
    match mail {
        Mail::Join(connection, Greeting { secret, name, sits, .. }, outlet) => {
            // The database, and so its backups, hold nothing that takes a seat.
            let key: String =
                Sha256::digest(secret).iter().map(|byte| format!("{byte:02x}")).collect();
            match table.join(&key, name.as_deref(), sits, now()) {
                Ok(member) => audience.add(connection, member, outlet),
                Err(gone @ Refusal::NoMember) => outlet.close(Farewell::Unknown, &gone.to_string()),
                Err(refusal) => outlet.close(Farewell::Refused, &refusal.to_string()),
            }
        }
        Mail::Request(connection, request) => {
            if let Some(member) = audience.member(connection) {
                table.handle(member, request, now());
            }
        }
        Mail::Closed(connection) => {
            if let Some(member) = audience.remove(connection) {
                table.disconnect(member, now());
            }
        }
        Mail::Plan(plan) => dealer.accept(plan),
    }
}
