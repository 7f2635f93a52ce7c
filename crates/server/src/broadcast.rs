//! All sending to a table's connections. It never waits for one, and never queues without bound.

use axum::extract::ws::Utf8Bytes;
use freecell_table::{Event, Farewell, Letter, MemberId};
use tokio::sync::mpsc;

/// A connection that falls this many messages behind is dropped.
const BACKLOG: usize = 512;

/// The way to one connection. Dropping it closes the connection.
pub struct Outlet(mpsc::Sender<Utf8Bytes>);

pub fn channel() -> (Outlet, mpsc::Receiver<Utf8Bytes>) {
    let (sender, receiver) = mpsc::channel(BACKLOG);
    (Outlet(sender), receiver)
}

pub fn encode(event: &Event) -> Utf8Bytes {
    serde_json::to_string(event).expect("every event serialises").into()
}

impl Outlet {
    pub fn close(self, kind: Farewell, reason: &str) {
        let _ = self.0.try_send(encode(&Event::Farewell { kind, reason: reason.to_owned() }));
    }
}

/// A table's connections, one for each member who is here, under the connection's own number.
#[derive(Default)]
pub struct Audience(Vec<(u64, MemberId, Outlet)>);

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, connection: u64, member: MemberId, outlet: Outlet) {
        for (_, _, earlier) in self.0.extract_if(.., |(_, known, _)| *known == member) {
            earlier.close(Farewell::Elsewhere, "You have opened this table in another tab.");
        }
        self.0.push((connection, member, outlet));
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
    pub fn deliver(&mut self, letters: Vec<Letter>) -> Vec<MemberId> {
        let mut dropped = Vec::new();
        for Letter { to, event } in letters {
            let (text, is_last) = (encode(&event), matches!(event, Event::Farewell { .. }));
            self.0.retain(|(_, member, outlet)| {
                let stays =
                    !to.contains(member) || (outlet.0.try_send(text.clone()).is_ok() && !is_last);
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
        let ((slow, unread), (quick, mut read)) = (channel(), channel());
        let mut audience = Audience::default();
        audience.add(10, 1, slow);
        audience.add(20, 2, quick);
        let mut dropped = Vec::new();
        for _ in 0..2 * BACKLOG {
            dropped.extend(audience.deliver(vec![Letter { to: vec![1, 2], event: Event::Pong }]));
            assert!(read.try_recv().is_ok());
        }
        assert_eq!((dropped, unread.len(), unread.is_closed()), (vec![1], BACKLOG, true));
    }
}
