//! The messages of one language.

use std::collections::{BTreeMap, BTreeSet};

/// The English ones are numbered in this order, for every language.
pub struct Messages(pub(crate) Vec<Message>);

pub(crate) struct Message {
    pub id: String,
    pub pattern: Vec<Part>,
}

pub(crate) enum Part {
    Text(String),
    Value(String),
    /// The key `*` has the default.
    Choice {
        by: String,
        variants: BTreeMap<String, Vec<Part>>,
    },
}

impl Messages {
    /// The number and the text of a message that has no values.
    pub fn plain(&self, id: &str) -> Option<(usize, &str)> {
        let number = self.0.iter().position(|message| message.id == id)?;
        let [Part::Text(text)] = &self.0[number].pattern[..] else { return None };
        Some((number, text))
    }

    pub(crate) fn find(&self, id: &str) -> Option<&Message> {
        self.0.iter().find(|message| message.id == id)
    }
}

impl Message {
    /// Every part, also those within choices.
    pub fn parts(&self) -> Vec<&Part> {
        let mut parts = Vec::new();
        let mut unvisited = Vec::from_iter(&self.pattern);
        while let Some(part) = unvisited.pop() {
            if let Part::Choice { variants, .. } = part {
                unvisited.extend(variants.values().flatten());
            }
            parts.push(part);
        }
        parts
    }

    /// Of the values that it writes or chooses by.
    pub fn names(&self) -> BTreeSet<&str> {
        let names = self.parts().into_iter().filter_map(|part| match part {
            Part::Text(_) => None,
            Part::Value(name) | Part::Choice { by: name, .. } => Some(name.as_str()),
        });
        names.collect()
    }
}
