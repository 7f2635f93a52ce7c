//! State that belongs to one dialog.

use leptos::prelude::*;
use web_sys::Event;

use super::{Tag, choice, keyed, tag, with_suits};
use crate::platform::element;

/// Which page, tab or option a dialog is on.
#[derive(Clone, Copy)]
pub struct Dial(RwSignal<usize>);

impl Dial {
    pub fn new(value: usize) -> Dial {
        Dial(RwSignal::new(value))
    }

    pub fn get(self) -> usize {
        *self.0.read()
    }

    pub fn set(self, value: usize) {
        // A button that is being removed still reports losing the focus.
        if let Some(mut held) = self.0.try_write() {
            *held = value;
        }
    }

    pub fn choice(self, legend: &'static str, labels: &[&str]) -> Tag {
        choice(legend, labels, move || self.get(), move |value| self.set(value))
    }
}

/// A line of text that may arrive after its dialog has closed. An `Err` tells of a failure.
#[derive(Clone, Copy)]
pub struct Message(RwSignal<Result<String, String>>);

impl Message {
    pub fn new() -> Message {
        Message(RwSignal::new(Ok(String::new())))
    }

    pub fn get(self) -> Result<String, String> {
        self.0.read().clone()
    }

    pub fn set(self, message: Result<String, String>) {
        if let Some(mut shown) = self.0.try_write() {
            *shown = message;
        }
    }

    pub fn clear(self) {
        self.set(Ok(String::new()));
    }

    /// Keeps this and what is typed in a field the same.
    pub fn bind(self, field: Tag) -> Tag {
        field
            .on("input", move |event: Event| self.set(Ok(event_target_value(&event))))
            .on_mount(move |field| element::set_value(&field, &self.get().unwrap_or_default()))
    }

    pub fn view(self) -> Tag {
        message(move || self.get())
    }
}

/// Good or bad news, which screen readers speak as it changes.
pub fn message(news: impl Fn() -> Result<String, String> + Copy + Send + Sync + 'static) -> Tag {
    tag("div").class("message").attr("aria-live", "polite").child(keyed(news, move || {
        vec![match news() {
            Ok(words) => with_suits(&words),
            Err(cause) => with_suits(&cause).class("error"),
        }]
    }))
}
