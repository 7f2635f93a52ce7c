//! The way to a table: a socket that mends itself, or a table in the page.

use freecell_dealer::Dealer;
use freecell_table::{Event, Greeting, MemberId, Request, Table, View};

use crate::platform::storage::Area;
use crate::platform::{self, network, time};
use crate::saves::Store;

/// In the tab's own storage, so that a reload resumes and another tab is another person.
pub const REMOTE: &str = "freecell:table";
pub const LOCAL: &str = "freecell:bots";

const PING_AFTER_MS: u64 = 10_000;
const REPLY_WITHIN_MS: u64 = 8_000;
const LONGEST_WAIT_MS: u64 = 5_000;

#[derive(Default)]
pub enum Line {
    #[default]
    None,
    Remote(Remote),
    Local(Box<Local>),
}

pub struct Remote {
    pub greeting: Greeting,
    state: State,
    /// When the wait of the present state ends.
    due_at: u64,
    pub failures: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Resting,
    Ready,
    Greeting,
    Open,
    Pinged,
}

impl Remote {
    pub fn new(greeting: Greeting) -> Remote {
        Remote { greeting, state: State::Ready, due_at: 0, failures: 0 }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.state, State::Open | State::Pinged)
    }

    pub fn wants_socket(&self) -> bool {
        self.state == State::Ready
    }

    pub fn is_due(&self) -> bool {
        time::steady_clock() >= self.due_at
    }

    pub fn connecting(&mut self) {
        self.enter(State::Greeting, REPLY_WITHIN_MS);
    }

    pub fn greet(&self) {
        send(&self.greeting);
    }

    pub fn heard(&mut self, event: &Event) {
        if let Event::Welcome { table, .. } = event {
            (self.greeting.table, self.greeting.name, self.failures) =
                (Some(table.clone()), None, 0);
            let _ = Area::Session.set(REMOTE, &format!("{table} {}", self.greeting.secret));
        }
        self.enter(State::Open, PING_AFTER_MS);
    }

    /// Waits longer after each failure, and a little at random, so that pages do not return as one.
    pub fn lose(&mut self) {
        network::disconnect();
        self.failures += 1;
        let wait = (250 << self.failures.min(5)).min(LONGEST_WAIT_MS);
        self.enter(State::Resting, wait / 2 + time::wall_clock() % (wait / 2));
    }

    /// A network that has gone closes no socket, so silence must be noticed.
    pub fn wake(&mut self) {
        match self.state {
            State::Resting | State::Ready => self.state = State::Ready,
            State::Open => {
                send(&Request::Ping);
                self.enter(State::Pinged, REPLY_WITHIN_MS);
            }
            State::Greeting | State::Pinged => self.lose(),
        }
    }

    fn enter(&mut self, state: State, wait_ms: u64) {
        (self.state, self.due_at) = (state, time::steady_clock() + wait_ms);
    }
}

pub fn send(message: &impl serde::Serialize) {
    network::send(&serde_json::to_string(message).expect("every message serialises"));
}

pub struct Local {
    table: Table,
    dealer: Dealer,
    me: MemberId,
}

impl Local {
    /// Seats the player at a new table, or resumes a stored one.
    pub fn open(stored: Option<&str>) -> Option<Local> {
        let now = time::wall_clock();
        let mut table =
            stored.map_or(Some(Table::new("", now)), |text| serde_json::from_str(text).ok())?;
        let me = table.join("player", Some("You"), true, now).ok()?;
        Some(Local { table, dealer: Dealer::default(), me })
    }

    pub fn is_due(&self) -> bool {
        time::wall_clock() >= self.dealer.next_wake(&self.table)
    }

    /// Brings the table up to date, makes any request, and returns what the player is told.
    pub fn turn(&mut self, request: Option<&Request>) -> Vec<Event> {
        self.advance();
        if let Some(request) = request {
            self.table.handle(self.me, request.clone(), time::wall_clock());
            self.advance();
        }
        let (has_changed, letters) = self.table.take_letters();
        if let Some(text) = has_changed.then(|| serde_json::to_string(&self.table).ok()).flatten() {
            let _ = Area::Session.set(LOCAL, &text);
        }
        letters
            .into_iter()
            .filter(|letter| letter.to.contains(&self.me))
            .map(|letter| match letter.event {
                // An overdue move is made at its own time, which the page must not take for now.
                Event::View(view) => Event::View(View { now: time::wall_clock(), ..view }),
                event => event,
            })
            .collect()
    }

    fn advance(&mut self) {
        if let Some(task) = self.dealer.task(&self.table) {
            self.dealer.accept(task.run(&mut platform::rng()));
        }
        self.dealer.advance(&mut self.table, time::wall_clock());
    }
}
