//! The state itself, and the step.

mod board;
mod chat;
mod commands;
mod connection;
mod entrance;
mod incoming;
mod owner;
mod queries;

use freecell_play::{Now, Owner, Play};
use freecell_table::{MemberId, Mirror, table_id};
use rand::Rng;

use crate::context::Context;
use crate::kept_race::KeptRace;
use crate::unsent_chat::UnsentChat;
use crate::{Effect, Event, Host, Notice, RequestId, TableError};
use connection::Connection;
pub use queries::{Controls, Progress, Status};

/// A shorter one shows on no clock, and is not mentioned.
const SHORTEST_OUTAGE_MS: u64 = 1_000;

pub struct TableClient {
    rng: Box<dyn Rng + Send + Sync>,
    host: Option<Host>,
    connection: Connection,
    /// Set from the table's welcome until the player leaves, also while the socket is down.
    joined: Option<Joined>,
    kept_race: KeptRace,
    unsent_chat: UnsentChat,
    /// Who was signed in at the last step.
    owner: Option<Owner>,
    /// The table that the tab was at for an account that has signed out, for one step.
    abandoned: Option<String>,
    invitation: Option<String>,
    /// The table that the address bar names.
    in_address: Option<String>,
    error: Option<TableError>,
    /// Whether a dialog that depends on the host was open at the last step.
    was_host_needed: bool,
    /// When the timer that the page holds will fire, by the steady clock.
    timer_at: Option<u64>,
    last_id: RequestId,
}

/// All that ends when the player leaves a table.
#[derive(Default)]
struct Joined {
    mirror: Mirror,
    /// Whose board to show. `None` is the player's own game.
    looking_at: Option<MemberId>,
    muted: Vec<MemberId>,
    is_panel_open: bool,
    unread: usize,
    latest_notices: Vec<Notice>,
    /// The table's clock less the page's steady one.
    clock_lead: i64,
    /// By the steady clock.
    outage_ended_at: Option<u64>,
    /// After a refusal, when the board and chat may be sent again.
    paused_until: Option<u64>,
}

impl Joined {
    fn show_panel(&mut self, is_open: bool) {
        self.is_panel_open = is_open;
        self.unread = 0;
    }
}

impl TableClient {
    /// The generator makes the secrets that hold seats, so nobody must be able to predict it.
    pub fn new(rng: Box<dyn Rng + Send + Sync>) -> TableClient {
        TableClient {
            rng,
            host: None,
            connection: Connection::None,
            joined: None,
            kept_race: KeptRace::default(),
            unsent_chat: UnsentChat::default(),
            owner: None,
            abandoned: None,
            invitation: None,
            in_address: None,
            error: None,
            was_host_needed: false,
            timer_at: None,
            last_id: RequestId::default(),
        }
    }

    pub fn step(&mut self, event: Event, play: &mut Play, now: Now) -> Vec<Effect> {
        let mut cx = Context::new(play, now, self.last_id);
        let abandoned = self.abandoned.take();
        self.follow_owner(&mut cx);
        match event {
            // The address of a restored tab is not an invitation to the next person.
            Event::Invitation(link) if Some(table_id(&link)) == abandoned.as_deref() => {}
            event => self.handle(event, &mut cx),
        }
        // Not only on the timer, which stands still while a device sleeps.
        self.wake_if_due(&mut cx);
        self.follow_dialog(&mut cx);
        self.update_address(&mut cx);
        self.sync_boards(&mut cx);
        self.send_chat(&mut cx);
        self.set_timer(&mut cx);
        self.last_id = cx.last_id;
        cx.into_effects()
    }

    fn handle(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Started => {
                cx.effects.push(Effect::AskHost);
                self.resume(cx);
            }
            Event::Command(command) => self.run(command, cx),
            Event::PlayChanged => {}
            Event::Invitation(table) => self.invite(table, cx),
            Event::HostAnswered(host) => self.learn_of_host(host, cx),
            Event::Online => {
                if !self.knows_host() {
                    cx.effects.push(Effect::AskHost);
                }
                if let Connection::Remote(remote) = &mut self.connection {
                    remote.retry_now(cx);
                }
            }
            Event::Socket(id, event) => self.on_socket(id, event, cx),
            Event::DealerReplied(id, reply) => {
                self.on_plan(id, serde_json::from_str(&reply).ok(), cx);
            }
            Event::DealerFailed(id) => self.on_plan(id, None, cx),
            Event::Timer => self.timer_at = None,
        }
    }

    /// A timer that comes too soon only sets the next, so most steps can leave it be.
    fn set_timer(&mut self, cx: &mut Context) {
        let paused_until = self.joined.as_ref().and_then(|joined| joined.paused_until);
        let due_at = self.connection.due_at(cx.now).into_iter().chain(paused_until).min();
        if let Some(due_at) = due_at.filter(|&due_at| self.timer_at.is_none_or(|at| due_at < at)) {
            self.timer_at = Some(due_at);
            cx.effects.push(Effect::SetTimer { ms: due_at.saturating_sub(cx.now.steady_ms) });
        }
    }
}
