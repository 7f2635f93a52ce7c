//! The file of one language, as assets/words.js reads it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::messages::{Messages, Part};

/// Values go by their place among the English message's names.
#[derive(Serialize)]
#[serde(untagged)]
enum Compiled<'a> {
    Text(&'a str),
    Value(usize),
    Parts(Vec<Compiled<'a>>),
    Choice { by: usize, of: BTreeMap<&'a str, Compiled<'a>> },
}

impl Messages {
    /// Two lists in the order of `english`: of its first so many messages, and of the rest.
    ///
    /// # Panics
    /// If [`Messages::faults`] finds a message missing, or with a value that English lacks.
    pub fn to_json(&self, english: &Messages, first_count: usize) -> [String; 2] {
        let mut entries = Vec::new();
        for original in &english.0 {
            let own = self.find(&original.id).expect("it is checked");
            entries.push(compile(&own.pattern, &original.names()));
        }
        let (first, later) = entries.split_at(first_count);
        [first, later].map(|part| serde_json::to_string(part).expect("it is plain data"))
    }
}

fn compile<'a>(pattern: &'a [Part], names: &BTreeSet<&str>) -> Compiled<'a> {
    let place = |name: &str| names.iter().position(|&each| each == name).expect("it is checked");
    let part = |part: &'a Part| match part {
        Part::Text(text) => Compiled::Text(text),
        Part::Value(name) => Compiled::Value(place(name)),
        Part::Choice { by, variants } => {
            let of = variants.iter().map(|(key, pattern)| (key.as_str(), compile(pattern, names)));
            Compiled::Choice { by: place(by), of: of.collect() }
        }
    };
    match pattern {
        [only] => part(only),
        _ => Compiled::Parts(pattern.iter().map(part).collect()),
    }
}
