//! Which messages the page's source names.

use std::collections::BTreeSet;

use crate::Catalogue;

#[derive(Default)]
pub struct Usage {
    /// By the first download.
    pub first: BTreeSet<String>,
    /// By the chunks.
    pub later: BTreeSet<String>,
}

impl Usage {
    /// Each message that is named but missing, or there but never named.
    pub fn faults(&self, english: &Catalogue) -> Vec<String> {
        let named = &self.first | &self.later;
        let known = english.0.iter().map(|message| message.id.clone()).collect();
        let missing = named.difference(&known).map(|id| format!("{id}: it is missing"));
        missing.chain(known.difference(&named).map(|id| format!("{id}: nothing uses it"))).collect()
    }

    /// Those in `t!(…)` and in `data-message="…"`.
    pub fn named_in(source: &str) -> impl Iterator<Item = String> {
        let is_of_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let marks = source.match_indices("t!(").chain(source.match_indices("data-message=\""));
        marks.filter(move |&(at, _)| !source[..at].ends_with(is_of_name)).filter_map(
            move |(at, mark)| {
                let id = source[at + mark.len()..].trim_start().split(|it| !is_of_name(it)).next();
                id.filter(|id| !id.is_empty()).map(str::to_owned)
            },
        )
    }
}
