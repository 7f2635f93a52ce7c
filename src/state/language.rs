//! The language that is shown.

use leptos::prelude::*;

use crate::platform::words;
use crate::text::message;

#[derive(Clone, Copy)]
pub struct Language(RwSignal<String>);

impl Language {
    pub(super) fn new(tag: String) -> Language {
        Language(RwSignal::new(tag))
    }

    pub fn shown(self) -> String {
        self.0.get_untracked()
    }

    pub fn track(self) {
        self.0.track();
    }

    /// `done` is told whether the words for all that the page can show by now are here.
    pub fn load_then(self, done: impl FnOnce(bool) + 'static) {
        words::load(move |loaded| done(loaded.map(|tag| self.show(tag)).is_some()));
    }

    fn show(self, tag: String) {
        if tag != self.shown() {
            message::forget_language();
            self.0.set(tag);
        }
    }
}
