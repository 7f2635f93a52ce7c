//! The player's chat messages until the table confirms them. They are kept in the tab, and go one
//! at a time, so that they arrive in order.

use crate::Storage;
use serde::{Deserialize, Serialize};

use super::json::{read_json, to_json};

pub const KEY: &str = "freecell:chat";

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub struct Line {
    pub id: u32,
    pub text: String,
}

#[derive(Default)]
pub struct UnsentChat {
    /// What is in the chat field. A line that does not arrive returns to it.
    pub draft: String,
    lines: Vec<Line>,
    /// The id of the line whose answer is awaited.
    awaited: Option<u32>,
}

impl UnsentChat {
    pub fn of_tab(storage: &Storage) -> UnsentChat {
        UnsentChat { lines: read_json(storage, KEY).unwrap_or_default(), ..UnsentChat::default() }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| line.text.as_str())
    }

    pub fn send_draft(&mut self, id: u32, storage: &Storage) {
        self.lines.push(Line { id, text: std::mem::take(&mut self.draft) });
        self.store(storage);
    }

    /// The line to send now, unless one awaits its answer.
    pub fn next_to_send(&mut self) -> Option<Line> {
        let line = self.lines.first().filter(|line| Some(line.id) != self.awaited)?;
        self.awaited = Some(line.id);
        Some(line.clone())
    }

    pub fn send_again(&mut self) {
        self.awaited = None;
    }

    pub fn remove(&mut self, is_meant: impl Fn(&Line) -> bool, storage: &Storage) -> Vec<Line> {
        let removed = self.lines.extract_if(.., |line| is_meant(line)).collect();
        self.store(storage);
        removed
    }

    pub fn hand_back(&mut self, is_meant: impl Fn(&Line) -> bool, storage: &Storage) {
        for line in self.remove(is_meant, storage) {
            if !self.draft.is_empty() {
                self.draft.push(' ');
            }
            self.draft += &line.text;
        }
    }

    /// What cannot be stored is still sent, unless the page is reloaded first.
    fn store(&self, storage: &Storage) {
        if self.lines.is_empty() {
            storage.session.remove(KEY);
        } else {
            let _ = storage.session.set(KEY, &to_json(&self.lines));
        }
    }
}
