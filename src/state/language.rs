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

    /// Fetches the language with this tag, and shows it. If that fails, the shown one stays.
    pub fn choose(self, tag: &str, done: impl FnOnce() + 'static) {
        words::choose(tag);
        words::load(move |loaded| {
            if let Some(tag) = loaded {
                self.show(tag);
            }
            done();
        });
    }

    fn show(self, tag: String) {
        if tag != self.shown() {
            message::forget_language();
            self.0.set(tag);
        }
    }
}
