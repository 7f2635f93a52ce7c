//! All sending to a table's connections. It never waits for one, and never queues without bound.

use axum::extract::ws::Utf8Bytes;

use freecell_table::{Event, Farewell, MemberId, OTHER_VERSION};
use tokio::sync::mpsc;

/// A connection that falls this many messages behind is dropped.
const BACKLOG: usize = 512;

/// What waits to be sent on one connection. Dropping it closes the connection.
pub struct Outbox(mpsc::Sender<Utf8Bytes>);

pub fn channel() -> (Outbox, mpsc::Receiver<Utf8Bytes>) {
    let (sender, receiver) = mpsc::channel(BACKLOG);
    (Outbox(sender), receiver)
}

pub fn encode(event: &Event) -> Utf8Bytes {
    match event {
        Event::Farewell(Farewell::Version) => OTHER_VERSION.into(),
        _ => serde_json::to_string(event).expect("every event serialises").into(),
    }
}

impl Outbox {
    pub fn close(self, farewell: Farewell) {
        self.send(encode(&Event::Farewell(farewell)));
    }

    /// Returns whether there was room.
    fn send(&self, text: Utf8Bytes) -> bool {
        self.0.try_send(text).is_ok()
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
            earlier.close(Farewell::Elsewhere);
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
    pub fn deliver(&mut self, events: Vec<(Vec<MemberId>, Event)>) -> Vec<MemberId> {
        let mut dropped = Vec::new();
        for (to, event) in events {
            let text = encode(&event);
            let is_last = matches!(event, Event::Farewell(_));
            self.0.retain(|(_, member, outbox)| {
                if !to.contains(member) {
                    return true;
                }
                let stays = outbox.send(text.clone()) && !is_last;
                if !stays {
                    dropped.push(*member);
                }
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
        let ((slow, unread), (quick, mut read)) = (channel(), channel());
        let mut connections = Connections::default();
        connections.add(10, 1, slow);
        connections.add(20, 2, quick);
        let mut dropped = Vec::new();
        for _ in 0..2 * BACKLOG {
            dropped.extend(connections.deliver(vec![(vec![1, 2], Event::Pong)]));
            assert!(read.try_recv().is_ok());
        }
        assert_eq!((dropped, unread.len(), unread.is_closed()), (vec![1], BACKLOG, true));
    }
}
