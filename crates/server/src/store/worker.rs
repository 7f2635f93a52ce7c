//! The thread that owns the database.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::batch::{Batch, Job};
use super::erasure::{self, Eraser};

/// How soon an erasure that had to wait is tried again, if no job comes.
const IDLE_INTERVAL: Duration = Duration::from_secs(1);

pub enum Order {
    Run(Job),
    Close(oneshot::Sender<rusqlite::Result<()>>),
}

pub fn work(database: Connection, mut eraser: Eraser, queue: &Receiver<Order>) {
    loop {
        eraser.step(&database);
        let wait = if eraser.is_at_work() { Duration::ZERO } else { IDLE_INTERVAL };
        let first = match queue.recv_timeout(wait) {
            Ok(order) => order,
            Err(RecvTimeoutError::Timeout) => {
                eraser.look_for_work(&database);
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let (mut jobs, mut closing) = (Vec::new(), None);
        for order in std::iter::once(first).chain(queue.try_iter()) {
            match order {
                Order::Run(job) => jobs.push(job),
                Order::Close(reply) => closing = Some(reply),
            }
        }
        let mut jobs = jobs.into_iter();
        while jobs.len() > 0 {
            let batch = Batch::run(&database, &mut jobs);
            // Before the replies, so that a deletion finds its erasure under way.
            eraser.look_for_work(&database);
            batch.reply();
        }
        if let Some(reply) = closing {
            eraser.finish(&database);
            let emptied = erasure::empty_log(&database);
            let _ = reply.send(emptied.and(database.close().map_err(|(_, error)| error)));
            return;
        }
    }
}
