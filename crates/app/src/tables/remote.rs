//! The socket to a table on the server, which opens again whenever it is lost.

use freecell_table::{Event, Farewell, Greeting, Refusal, Request};

use super::json::to_json;
use super::seat::Seat;
use crate::part::Context;
use crate::{Effect, SocketEvent, Ticket};

const PING_AFTER_MS: u64 = 10_000;
const REPLY_WITHIN_MS: u64 = 8_000;
const LONGEST_WAIT_MS: u64 = 5_000;
/// One who has a seat tries for ever.
const TRIES_TO_ENTER: u32 = 3;

pub struct RemoteTable {
    greeting: Greeting,
    socket: Option<(Ticket, SocketState)>,
    /// When the present wait ends, by the steady clock.
    due_at: u64,
    failures: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum SocketState {
    Greeting,
    Open,
    Pinged,
}

pub enum Received {
    Event(Event),
    /// The server has no room for now, but still keeps the player's seat.
    Postponed(Refusal),
}

impl RemoteTable {
    pub fn connect(greeting: Greeting, cx: &mut Context) -> RemoteTable {
        let mut remote = RemoteTable { greeting, socket: None, due_at: 0, failures: 0 };
        remote.open_socket(cx);
        remote
    }

    /// What the link has after `#table=`. `None` until the server has named a new table.
    pub fn link(&self) -> Option<&str> {
        self.greeting.table.as_deref()
    }

    pub fn has_seat(&self) -> bool {
        self.greeting.name.is_none()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.socket, Some((_, SocketState::Open | SocketState::Pinged)))
    }

    pub fn has_given_up(&self) -> bool {
        !self.has_seat() && self.failures >= TRIES_TO_ENTER
    }

    pub fn due_at(&self) -> u64 {
        self.due_at
    }

    pub fn send(&self, request: &Request, cx: &mut Context) {
        cx.effects.push(Effect::Send(to_json(request)));
    }

    pub fn on_socket(
        &mut self,
        id: Ticket,
        event: SocketEvent,
        cx: &mut Context,
    ) -> Option<Received> {
        if self.socket.is_none_or(|(current, _)| current != id) {
            return None;
        }
        match event {
            SocketEvent::Opened => cx.effects.push(Effect::Send(to_json(&self.greeting))),
            SocketEvent::Closed => self.retry_later(cx),
            SocketEvent::Message(text) => match serde_json::from_str(&text) {
                Ok(event) => return Some(self.on_event(id, event, cx)),
                Err(_) => self.retry_later(cx),
            },
        }
        None
    }

    /// A network that has gone closes no socket, so silence must be noticed.
    pub fn wake(&mut self, cx: &mut Context) {
        match self.socket {
            None => self.open_socket(cx),
            Some((id, SocketState::Open)) => {
                self.send(&Request::Ping, cx);
                self.wait(Some((id, SocketState::Pinged)), REPLY_WITHIN_MS, cx);
            }
            Some((_, SocketState::Greeting | SocketState::Pinged)) => self.retry_later(cx),
        }
    }

    /// Cuts short the wait after a failure.
    pub fn retry_now(&mut self, cx: &mut Context) {
        if self.socket.is_none() {
            self.open_socket(cx);
        }
    }

    pub fn close(&mut self, cx: &mut Context) {
        if self.socket.is_some() {
            self.socket = None;
            cx.effects.push(Effect::CloseSocket);
        }
    }

    fn on_event(&mut self, id: Ticket, event: Event, cx: &mut Context) -> Received {
        match &event {
            Event::Farewell(Farewell::Refused { cause }) if self.has_seat() => {
                self.retry_later(cx);
                return Received::Postponed(*cause);
            }
            Event::Welcome { table, .. } => {
                let seat = Seat { table: table.clone(), secret: self.greeting.secret.clone() };
                seat.store(cx.storage());
                self.greeting = seat.into_greeting();
                self.failures = 0;
            }
            _ => {}
        }
        self.wait(Some((id, SocketState::Open)), PING_AFTER_MS, cx);
        Received::Event(event)
    }

    fn open_socket(&mut self, cx: &mut Context) {
        let id = cx.new_ticket();
        cx.effects.push(Effect::OpenSocket(id));
        self.wait(Some((id, SocketState::Greeting)), REPLY_WITHIN_MS, cx);
    }

    /// Waits longer after each failure, and a little at random, so that pages do not return as one.
    fn retry_later(&mut self, cx: &mut Context) {
        self.close(cx);
        self.failures = self.failures.saturating_add(1);
        let half = (250 << self.failures.min(5)).min(LONGEST_WAIT_MS) / 2;
        self.wait(None, half + cx.now.wall_ms % half, cx);
    }

    fn wait(&mut self, socket: Option<(Ticket, SocketState)>, ms: u64, cx: &Context) {
        self.socket = socket;
        self.due_at = cx.now.steady_ms + ms;
    }
}
