//! Opening, using and closing the connection to a table, on the server or in the page.

use crate::{BOTS_KEY, Now, SEAT_KEY, SocketEvent, Ticket};
use freecell_table::{Greeting, Plan, Refusal, Request};

use super::local::LocalTable;
use super::remote::{Received, RemoteTable};
use super::seat::Seat;
use super::unsent_chat::UnsentChat;
use super::{TableClient, TableError};
use crate::part::Context;

#[derive(Default)]
pub enum Connection {
    #[default]
    None,
    Remote(RemoteTable),
    Local(Box<LocalTable>),
}

impl Connection {
    /// Of the table on the server that the player is at, or is connecting to.
    pub fn link(&self) -> Option<&str> {
        if let Connection::Remote(remote) = self { remote.link() } else { None }
    }

    pub fn is_open(&self) -> bool {
        match self {
            Connection::None => false,
            Connection::Remote(remote) => remote.is_open(),
            Connection::Local(local) => !local.is_catching_up(),
        }
    }

    pub fn due_at(&self, now: Now) -> Option<u64> {
        match self {
            Connection::None => None,
            Connection::Remote(remote) => Some(remote.due_at()),
            Connection::Local(local) => Some(local.due_at(now)),
        }
    }
}

impl TableClient {
    /// Returns to the table that this tab was at, if any.
    pub(super) fn resume(&mut self, cx: &mut Context) {
        let bots = cx.storage().session.get(BOTS_KEY);
        if let Some(seat) = Seat::of_tab(cx.storage()) {
            self.return_to(seat, cx);
        } else if let Some(local) = bots.and_then(|stored| LocalTable::resume(&stored, cx.now)) {
            self.open_local(local, cx);
            if self.is_returning() {
                self.kept_race.show(cx);
            }
        } else {
            self.forget_tabs_table(cx);
        }
    }

    /// With the race and the chat that are in the tab's storage.
    pub(super) fn return_to(&mut self, seat: Seat, cx: &mut Context) {
        self.unsent_chat = UnsentChat::of_tab(cx.storage());
        self.connect(seat.into_greeting(), cx);
        self.kept_race.show(cx);
    }

    pub(super) fn connect(&mut self, greeting: Greeting, cx: &mut Context) {
        self.connection = Connection::Remote(RemoteTable::connect(greeting, cx));
    }

    pub(super) fn open_local(&mut self, local: LocalTable, cx: &mut Context) {
        self.connection = Connection::Local(Box::new(local));
        self.run_local(None, cx);
    }

    /// Without a connection, the table frees the place in its own time.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        if let Connection::Remote(remote) = &self.connection
            && remote.is_open()
        {
            remote.send(&Request::Leave, cx);
            Seat::forget_last(cx.storage(), self.owner.as_ref().unwrap_or(&cx.storage().owner));
        }
        self.disconnect(cx);
        self.forget_tabs_table(cx);
        self.error = None;
    }

    pub(super) fn forget_tabs_table(&mut self, cx: &mut Context) {
        cx.storage().session.remove(SEAT_KEY);
        cx.storage().session.remove(BOTS_KEY);
        self.kept_race.forget(cx.storage());
        self.unsent_chat.hand_back(|_| true, cx.storage());
    }

    pub(super) fn disconnect(&mut self, cx: &mut Context) {
        match &mut self.connection {
            Connection::None => {}
            Connection::Remote(remote) => remote.close(cx),
            Connection::Local(local) => local.stop_dealer(cx),
        }
        self.connection = Connection::None;
        self.joined = None;
    }

    pub(super) fn send(&mut self, request: Request, cx: &mut Context) {
        match &self.connection {
            connection if !connection.is_open() => self.error = Some(TableError::NoConnection),
            Connection::Remote(remote) => remote.send(&request, cx),
            _ => self.run_local(Some(request), cx),
        }
    }

    pub(super) fn on_socket(&mut self, id: Ticket, event: SocketEvent, cx: &mut Context) {
        let Connection::Remote(remote) = &mut self.connection else { return };
        match remote.on_socket(id, event, cx) {
            Some(Received::Event(event)) => self.receive(&event, cx),
            Some(Received::Postponed(cause)) => self.error = Some(TableError::Refused(cause)),
            None => {}
        }
        self.check_socket(cx);
    }

    pub(super) fn on_plan(&mut self, id: Ticket, plan: Option<Plan>, cx: &mut Context) {
        let Connection::Local(local) = &mut self.connection else { return };
        if local.pending_request() != Some(id) {
            return;
        }
        let has_failed = plan.is_none();
        local.finish_waiting(plan, cx);
        self.run_local(None, cx);
        if has_failed {
            self.error = Some(TableError::DealerFailed);
        }
    }

    pub(super) fn wake_if_due(&mut self, cx: &mut Context) {
        let now = cx.now.steady_ms;
        if let Some(joined) = &mut self.joined
            && joined.paused_until.is_some_and(|until| until <= now)
        {
            joined.paused_until = None;
            self.error.take_if(|error| *error == TableError::Refused(Refusal::TooFast));
        }
        if self.connection.due_at(cx.now).is_none_or(|due_at| now < due_at) {
            return;
        }
        match &mut self.connection {
            Connection::None => {}
            Connection::Remote(remote) => {
                remote.wake(cx);
                self.check_socket(cx);
            }
            Connection::Local(local) => match local.pending_request() {
                Some(overdue) => self.on_plan(overdue, None, cx),
                None => self.run_local(None, cx),
            },
        }
    }

    fn run_local(&mut self, request: Option<Request>, cx: &mut Context) {
        let Connection::Local(local) = &mut self.connection else { return };
        for event in local.run(request, cx) {
            self.receive(&event, cx);
        }
    }

    /// Acts on a socket that has been lost.
    fn check_socket(&mut self, cx: &mut Context) {
        let Connection::Remote(remote) = &self.connection else { return };
        if remote.has_given_up() {
            self.disconnect(cx);
            self.error = Some(TableError::ServerUnreachable);
        }
    }
}
