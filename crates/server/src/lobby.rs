//! Finds or opens a table's room, and keeps the limits that hold across tables.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use freecell_table::{Refusal, limits, table_id};
use tokio::sync::mpsc;

use tokio_util::task::TaskTracker;

use crate::allowance::{Allowance, HOUR_MS, MINUTE_MS};
use crate::options::Options;
use crate::room::{Input, QUEUE_LENGTH, Room, Services};
use crate::store::Store;
use crate::{SWEEP_INTERVAL, locked, now};

const ID_BYTES: usize = 16;

pub struct Lobby {
    pub options: Options,
    pub services: Arc<Services>,
    pub tasks: TaskTracker,
    rooms: Mutex<HashMap<String, mpsc::Sender<Input>>>,
    callers: Mutex<Callers>,
}

#[derive(Default)]
struct Callers {
    by_address: HashMap<IpAddr, Caller>,
    connections: usize,
    last_number: u64,
}

struct Caller {
    connections: u32,
    calls: Allowance,
    tables: Allowance,
}

/// One connection's share of the limits, which dropping it gives back.
pub struct Permit {
    pub number: u64,
    pub lobby: Arc<Lobby>,
    address: IpAddr,
}

impl Lobby {
    pub fn new(options: Options, store: Store) -> Lobby {
        Lobby {
            options,
            services: Arc::new(Services::new(store)),
            tasks: TaskTracker::new(),
            rooms: Mutex::default(),
            callers: Mutex::default(),
        }
    }

    pub fn admit(self: Arc<Self>, address: IpAddr) -> Result<Permit, Refusal> {
        let most = self.options.max_per_address;
        let mut callers = locked(&self.callers);
        if callers.connections >= self.options.max_connections {
            return Err(Refusal::ServerFull);
        }
        let calls = Allowance::per(most, MINUTE_MS);
        let tables = Allowance::per(most, HOUR_MS);
        let caller =
            callers.by_address.entry(address).or_insert(Caller { connections: 0, calls, tables });
        if caller.connections >= most || !caller.calls.spend(now()) {
            return Err(Refusal::TooManyConnectionsFromAddress);
        }
        caller.connections += 1;
        callers.connections += 1;
        callers.last_number += 1;
        Ok(Permit { number: callers.last_number, lobby: self.clone(), address })
    }

    /// Clears away the tables that nobody has come back to.
    pub async fn sweep(self: Arc<Self>) {
        loop {
            let idle_since = now().saturating_sub(limits::IDLE);
            match self.services.store.remove_tables_idle_since(idle_since).await {
                Ok(0) => {}
                Ok(tables) => tracing::info!(tables, "idle tables have closed"),
                Err(error) => tracing::error!(%error, "idle tables could not be closed"),
            }
            (locked(&self.callers).by_address)
                .retain(|_, caller| caller.connections > 0 || !caller.tables.is_whole(now()));
            tokio::time::sleep(SWEEP_INTERVAL).await;
        }
    }

    fn room(self: &Arc<Self>, id: &str, is_new: bool) -> mpsc::Sender<Input> {
        let mut rooms = locked(&self.rooms);
        if let Some(room) = rooms.get(id).filter(|room| !room.is_closed()) {
            return room.clone();
        }
        let (sender, queue) = mpsc::channel(QUEUE_LENGTH);
        rooms.insert(id.to_owned(), sender.clone());
        let mut room = Room {
            id: id.to_owned(),
            services: self.services.clone(),
            sender: sender.clone(),
            queue,
        };
        let lobby = self.clone();
        self.tasks.spawn(async move {
            room.run(is_new).await;
            // While its queue is still open, so that this cannot remove a successor.
            locked(&lobby.rooms).remove(&room.id);
        });
        sender
    }
}

impl Permit {
    /// The room of a table, which waits for at least one input.
    pub fn find(&self, link: &str) -> Option<mpsc::Sender<Input>> {
        let id = table_id(link);
        let is_id = id.len() == 2 * ID_BYTES && id.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_id.then(|| self.lobby.room(id, false))
    }

    pub async fn start_table(&self) -> Result<mpsc::Sender<Input>, Refusal> {
        let failed = Refusal::CannotStartTable;
        let tables = self.lobby.services.store.count_tables().await.or(Err(failed))?;
        if tables >= self.lobby.options.max_tables {
            return Err(Refusal::TooManyTables);
        }
        let mut callers = locked(&self.lobby.callers);
        if !callers
            .by_address
            .get_mut(&self.address)
            .is_some_and(|caller| caller.tables.spend(now()))
        {
            return Err(Refusal::TooManyTablesFromAddress);
        }
        let mut id = [0; ID_BYTES];
        getrandom::fill(&mut id).or(Err(failed))?;
        Ok(self.lobby.room(&format!("{:032x}", u128::from_be_bytes(id)), true))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut callers = locked(&self.lobby.callers);
        callers.connections -= 1;
        if let Some(caller) = callers.by_address.get_mut(&self.address) {
            caller.connections -= 1;
        }
    }
}
