//! A Web Worker that runs assets/worker.js.

use std::rc::Rc;

use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent};

use super::page;

pub struct Worker {
    /// `None` if the browser would not start it.
    worker: Option<web_sys::Worker>,
    _listener: Closure<dyn Fn(Event)>,
}

impl Worker {
    /// `hear` gets each reply, or `None` when the worker fails, and never before this has returned.
    pub fn start(hear: impl Fn(Option<String>) + 'static) -> Worker {
        let hear: Rc<dyn Fn(Option<String>)> = Rc::new(hear);
        // The build writes the script's name there, since it holds a hash.
        let script = page::find("meta[name=coach]").and_then(|tag| tag.get_attribute("content"));
        let worker = script.and_then(|script| web_sys::Worker::new(&script).ok());
        if worker.is_none() {
            let hear = hear.clone();
            spawn_local(async move { hear(None) });
        }
        let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| {
            event.prevent_default();
            let text = event.unchecked_ref::<MessageEvent>().data().as_string();
            hear(text.filter(|text| text != "failed"));
        });
        if let Some(worker) = &worker {
            worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
            worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        }
        Worker { worker, _listener: listener }
    }

    pub fn ask_coach(&self, request: &str) {
        self.post(&request.into());
    }

    pub fn ask_dealer(&self, request: &str) {
        let message = js_sys::Object::new();
        js_sys::Reflect::set(&message, &"deal".into(), &request.into()).unwrap_throw();
        self.post(&message);
    }

    fn post(&self, message: &JsValue) {
        if let Some(worker) = &self.worker {
            // Only what cannot be copied is refused, and these are plain data.
            let _ = worker.post_message(message);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(worker) = &self.worker {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
