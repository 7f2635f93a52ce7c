//! The one Web Worker, which runs assets/worker.js.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use super::element;
use super::page::{self, PageEvent};

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// Sends a message, starting the worker if need be. Returns whether the browser took it.
pub fn post(message: &str) -> bool {
    WORKER.with_borrow_mut(|worker| {
        *worker = worker.take().or_else(start);
        worker.as_ref().is_some_and(|worker| worker.post_message(&message.into()).is_ok())
    })
}

pub fn stop() {
    if let Some(worker) = WORKER.take() {
        worker.set_onmessage(None);
        worker.set_onerror(None);
        worker.terminate();
    }
}

fn start() -> Option<Worker> {
    // The build writes the script's name there, since it holds a hash.
    let script = element::find("meta[name=coach]")?.get_attribute("content")?;
    let worker = Worker::new(&script).ok()?;
    let listener = page::listener(|event: Event| {
        event.prevent_default();
        let text = event.unchecked_ref::<MessageEvent>().data().as_string();
        Some(
            text.filter(|text| text != "failed")
                .map_or(PageEvent::WorkerFailed, PageEvent::WorkerSaid),
        )
    });
    worker.set_onmessage(Some(&listener));
    worker.set_onerror(Some(&listener));
    Some(worker)
}
