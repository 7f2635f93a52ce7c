//! The socket to a table on the server, which opens again whenever it is lost.

use freecell_table::{Abilities, AnyRequest, Cause, Event, Farewell, Greeting, Message, Request};
use serde::{Deserialize, Serialize};

use crate::context::{Context, to_json};
use crate::seat::Seat;
use crate::{Effect, RequestId, SocketEvent};

const PING_AFTER_MS: u64 = 10_000;
const REPLY_WITHIN_MS: u64 = 8_000;
const LONGEST_WAIT_MS: u64 = 5_000;
/// One who has a seat tries for ever.
const TRIES_TO_ENTER: u32 = 3;

pub struct RemoteTable {
    greeting: Greeting,
    socket: Option<(RequestId, SocketState)>,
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

#[derive(Serialize)]
struct Hello<'a> {
    #[serde(flatten)]
    greeting: &'a Greeting,
    #[serde(flatten)]
    abilities: Abilities,
}

pub enum Received {
    Message(Message),
    /// The server has no room for now, but still keeps the player's seat.
    Postponed(Option<Cause>, String),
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

    pub fn send(&self, request: &AnyRequest, cx: &mut Context) {
        cx.effects.push(Effect::Send(to_json(request)));
    }

    pub fn on_socket(
        &mut self,
        id: RequestId,
        event: SocketEvent,
        cx: &mut Context,
    ) -> Option<Received> {
        self.socket.filter(|&(current, _)| current == id)?;
        match event {
            SocketEvent::Opened => {
                let abilities = Abilities { has_family: true };
                cx.effects
                    .push(Effect::Send(to_json(&Hello { greeting: &self.greeting, abilities })));
            }
            SocketEvent::Closed => self.retry_later(cx),
            SocketEvent::Message(text) => match parse(&text) {
                Some(message) => return Some(self.on_message(id, message, cx)),
                None => self.retry_later(cx),
            },
        }
        None
    }

    /// A network that has gone closes no socket, so silence must be noticed.
    pub fn wake(&mut self, cx: &mut Context) {
        match self.socket {
            None => self.open_socket(cx),
            Some((id, SocketState::Open)) => {
                self.send(&Request::Ping.into(), cx);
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
        cx.effects.extend(self.socket.take().map(|_| Effect::CloseSocket));
    }

    fn on_message(&mut self, id: RequestId, message: Message, cx: &mut Context) -> Received {
        match &message.event {
            Event::Farewell { kind: Farewell::Refused, reason } if self.has_seat() => {
                self.retry_later(cx);
                return Received::Postponed(message.cause, reason.clone());
            }
            Event::Welcome { table, .. } => {
                let seat = Seat { table: table.clone(), secret: self.greeting.secret.clone() };
                seat.store(cx.storage());
                (self.greeting, self.failures) = (seat.into_greeting(), 0);
            }
            _ => {}
        }
        self.wait(Some((id, SocketState::Open)), PING_AFTER_MS, cx);
        Received::Message(message)
    }

    fn open_socket(&mut self, cx: &mut Context) {
        let id = cx.next_id();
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

    fn wait(&mut self, socket: Option<(RequestId, SocketState)>, ms: u64, cx: &Context) {
        (self.socket, self.due_at) = (socket, cx.now.steady_ms + ms);
    }
}

/// The added fields are read apart, since an older server gives none and a newer one may give any
/// cause.
fn parse(text: &str) -> Option<Message> {
    #[derive(Deserialize)]
    struct WithCause {
        cause: Cause,
    }
    #[derive(Deserialize)]
    struct Added {
        chat_ids: Option<Vec<u32>>,
        outage_ms: Option<u64>,
    }
    let event = serde_json::from_str(text).ok()?;
    let cause = match event {
        Event::Refused { .. } | Event::Farewell { .. } => serde_json::from_str(text).ok(),
        _ => None,
    };
    let Added { chat_ids, outage_ms } = serde_json::from_str(text).ok()?;
    Some(Message { event, cause: cause.map(|WithCause { cause }| cause), chat_ids, outage_ms })
}
