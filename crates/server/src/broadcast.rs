//! All sending to a table's connections. It never waits for one, and never queues without bound.

use axum::extract::ws::Utf8Bytes;
use freecell_engine::Variant;
use freecell_table::{Cause, Event, Farewell, MemberId, Message};
use tokio::sync::mpsc;

/// A connection that falls this many messages behind is dropped.
const BACKLOG: usize = 512;

/// What waits to be sent on one connection. Dropping it closes the connection.
pub struct Outbox {
    sender: mpsc::Sender<Utf8Bytes>,
    /// Whether its page has more games than FreeCell.
    has_family: bool,
}

pub fn channel(has_family: bool) -> (Outbox, mpsc::Receiver<Utf8Bytes>) {
    let (sender, receiver) = mpsc::channel(BACKLOG);
    (Outbox { sender, has_family }, receiver)
}

pub fn encode(message: &Message) -> Utf8Bytes {
    serde_json::to_string(message).expect("every message serialises").into()
}

impl Outbox {
    pub fn close(self, kind: Farewell, cause: Cause) {
        self.send(encode(&Message::farewell(kind, cause)));
    }

    fn send(&self, text: Utf8Bytes) -> bool {
        self.sender.try_send(text).is_ok()
    }

    /// Returns whether the connection goes on.
    fn deliver(&self, event: &Event, text: &Utf8Bytes) -> bool {
        match event {
            Event::Board { board, .. }
                if !self.has_family && board.position().rules().variant() != Variant::FreeCell =>
            {
                self.send(encode(&Message::farewell(Farewell::Version, Cause::NewerGame)));
                false
            }
            _ => self.send(text.clone()) && !matches!(event, Event::Farewell { .. }),
        }
    }
}

/// A table's connections, one for each member who is here, under the connection's own number.
#[derive(Default)]
pub struct Connections(Vec<(u64, MemberId, Outbox)>);

impl Connections {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, connection: u64, member: MemberId, outbox: Outbox) {
        for (_, _, earlier) in self.0.extract_if(.., |(_, known, _)| *known == member) {
            earlier.close(Farewell::Elsewhere, Cause::OtherTab);
        }
        self.0.push((connection, member, outbox));
    }

    pub fn member(&self, connection: u64) -> Option<MemberId> {
        self.0.iter().find(|(known, ..)| *known == connection).map(|&(_, member, _)| member)
    }

    pub fn remove(&mut self, connection: u64) -> Option<MemberId> {
        self.0
            .extract_if(.., |(known, ..)| *known == connection)
            .last()
            .map(|(_, member, _)| member)
    }

    /// Returns the members whose connections it has dropped.
    pub fn deliver(&mut self, messages: Vec<(Vec<MemberId>, Message)>) -> Vec<MemberId> {
        let mut dropped = Vec::new();
        for (to, message) in messages {
            let text = encode(&message);
            self.0.retain(|(_, member, outbox)| {
                let stays = !to.contains(member) || outbox.deliver(&message.event, &text);
                dropped.extend((!stays).then_some(*member));
                stays
            });
        }
        dropped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_dropped_and_the_rest_miss_nothing() {
        let ((slow, unread), (quick, mut read)) = (channel(true), channel(true));
        let mut connections = Connections::default();
        connections.add(10, 1, slow);
        connections.add(20, 2, quick);
        let mut dropped = Vec::new();
        for _ in 0..2 * BACKLOG {
            dropped.extend(connections.deliver(vec![(vec![1, 2], Event::Pong.into())]));
            assert!(read.try_recv().is_ok());
        }
        assert_eq!((dropped, unread.len(), unread.is_closed()), (vec![1], BACKLOG, true));
    }
}
