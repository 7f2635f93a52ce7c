//! The page's side of a table, on the server or in the page. docs/protocols.md has the protocol.

mod board;
mod chat;
mod command;
mod connection;
mod entrance;
mod error;
mod incoming;
mod json;
mod kept_race;
mod last_unsent;
mod local;
mod notice;
mod owner;
mod queries;
mod remote;
mod requests;
mod seat;
mod unsent_chat;

use freecell_table::{MemberId, Mirror, table_id};

use crate::part::{Context, Part};
use crate::{Event, Now, Owner};
pub use command::TableCommand;
use connection::Connection;
pub use error::TableError;
use kept_race::KeptRace;
use last_unsent::LastUnsent;
pub use notice::{Notice, Spoken};
pub use queries::{Controls, Progress, Status, is_loopback};
use unsent_chat::UnsentChat;

/// A shorter one shows on no clock, and is not mentioned.
const SHORTEST_OUTAGE_MS: u64 = 1_000;

#[derive(Default)]
pub struct TableClient {
    connection: Connection,
    /// Set from the table's welcome until the player leaves, also while the socket is down.
    joined: Option<Joined>,
    kept_race: KeptRace,
    unsent_chat: UnsentChat,
    last_unsent: LastUnsent,
    /// Who was signed in at the last step.
    owner: Option<Owner>,
    /// The table that the tab was at for an account that has signed out, for one step.
    abandoned: Option<String>,
    invitation: Option<String>,
    /// Whether the Friends dialog was open when it was last looked at.
    was_dialog_open: bool,
    /// By the steady clock.
    ask_host_at: Option<u64>,

    error: Option<TableError>,
    /// What this step has for screen readers so far.
    to_speak: Vec<Notice>,
    spoken: Spoken,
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
    pub(crate) fn start(cx: &mut Context) -> TableClient {
        let mut client = TableClient::default();
        client.follow_owner(cx);
        client.resume(cx);
        client
    }
}

impl Part for TableClient {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        self.follow_owner(cx);
        match event {
            Event::Table(command) => self.run(command, cx),
            Event::Link(link) => {
                let table = link.trim_start_matches("table=");
                // The address of a restored tab is not an invitation to the next person.
                if Some(table_id(table)) != self.abandoned.as_deref() {
                    self.invite(table.to_owned(), cx);
                }
            }
            Event::Online => {
                if let Connection::Remote(remote) = &mut self.connection {
                    remote.retry_now(cx);
                }
            }
            Event::Socket(ticket, event) => self.on_socket(ticket, event, cx),
            Event::DealerReplied(ticket, reply) => {
                self.on_plan(ticket, reply.and_then(|plan| serde_json::from_str(&plan).ok()), cx);
            }
            _ => {}
        }
        // Not only on the timer, which stands still while a device sleeps.
        self.wake_if_due(cx);
        // The other parts are to find the dialog and the board as this event has left them.
        self.follow_dialog(cx);
        self.sync_boards(cx);
    }

    fn follow(&mut self, cx: &mut Context) {
        self.follow_owner(cx);
        self.abandoned = None;
        self.follow_dialog(cx);
        self.sync_boards(cx);
        self.keep_asking_host(cx);
        self.send_chat(cx);
        self.last_unsent.follow(cx.storage());
        if !self.to_speak.is_empty() {
            self.spoken = Spoken {
                number: self.spoken.number + 1,
                notices: std::mem::take(&mut self.to_speak),
            };
        }
    }

    fn due_at(&self, now: Now) -> Option<u64> {
        let paused_until = self.joined.as_ref().and_then(|joined| joined.paused_until);
        [self.connection.due_at(now), paused_until, self.ask_host_at].into_iter().flatten().min()
    }

    /// It also invites others.
    fn link(&self) -> Option<String> {
        let table = self.invitation.as_deref().or(self.connection.link())?;
        Some(format!("table={table}"))
    }
}
