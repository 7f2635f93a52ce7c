//! Which messages the page's source names.

use std::collections::BTreeSet;

use crate::messages::Messages;

#[derive(Default)]
pub struct Usage(BTreeSet<String>);

impl Usage {
    /// Notes the messages in `t!(…)` and in `data-message="…"`.
    pub fn scan(&mut self, source: &str) {
        let is_of_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        for opening in ["t!(", "data-message=\""] {
            for (at, _) in source.match_indices(opening) {
                // As in `format!(`.
                if source[..at].ends_with(is_of_name) {
                    continue;
                }
                let rest = source[at + opening.len()..].trim_start();
                let id: String = rest.chars().take_while(|&letter| is_of_name(letter)).collect();
                if !id.is_empty() {
                    self.0.insert(id);
                }
            }
        }
    }

    /// Each message that is named but missing, or there but never named.
    pub fn faults(&self, english: &Messages) -> Vec<String> {
        let known = english.0.iter().map(|message| message.id.clone()).collect();
        let missing = self.0.difference(&known).map(|id| format!("{id}: it is missing"));
        let unused = known.difference(&self.0).map(|id| format!("{id}: nothing uses it"));
        missing.chain(unused).collect()
    }
}
