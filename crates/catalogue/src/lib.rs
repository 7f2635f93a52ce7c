//! The catalogues in locales/, checked and compiled when the page is built, so that the page needs
//! no parser. docs/languages.md is the manual.

mod check;
mod parse;
mod project;
mod rust;
mod usage;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

pub use project::Project;
pub use usage::Usage;

/// The language that the code is checked against, and that the page falls back to.
pub const ENGLISH: &str = "en";

/// A language's messages. The English ones are numbered in this order, for every language.
pub struct Catalogue(Vec<Message>);

struct Message {
    id: String,
    pattern: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Text(String),
    Value(String),
    /// The key `*` has the default.
    Choice {
        by: String,
        variants: BTreeMap<String, Vec<Part>>,
    },
}

/// What assets/words.js reads. Values go by their place among the English message's names.
#[derive(Serialize)]
#[serde(untagged)]
enum Compiled<'a> {
    Text(&'a str),
    Value(usize),
    Parts(Vec<Compiled<'a>>),
    Choice { by: usize, of: BTreeMap<&'a str, Compiled<'a>> },
}

impl Catalogue {
    /// A list in the order of `english`, with 0 for each message that is not wanted. Both must have
    /// passed [`Catalogue::faults`].
    pub fn to_json(&self, english: &Catalogue, is_wanted: impl Fn(&str) -> bool) -> String {
        let entry = |original: &Message| match self.find(&original.id) {
            Some(own) if is_wanted(&own.id) => compile(&own.pattern, &original.names()),
            _ => Compiled::Value(0),
        };
        let entries: Vec<_> = english.0.iter().map(entry).collect();
        serde_json::to_string(&entries).expect("it is plain data")
    }

    /// The number and the text of a message that has no values.
    pub fn plain(&self, id: &str) -> Option<(usize, &str)> {
        let number = self.0.iter().position(|message| message.id == id)?;
        let [Part::Text(text)] = &self.0[number].pattern[..] else { return None };
        Some((number, text))
    }

    fn find(&self, id: &str) -> Option<&Message> {
        self.0.iter().find(|message| message.id == id)
    }
}

impl Message {
    /// Every part, also those within choices.
    fn parts(&self) -> Vec<&Part> {
        let (mut parts, mut next) = (Vec::from_iter(&self.pattern), 0);
        while let Some(&part) = parts.get(next) {
            if let Part::Choice { variants, .. } = part {
                parts.extend(variants.values().flatten());
            }
            next += 1;
        }
        parts
    }

    /// Of the values that it writes or chooses by.
    fn names(&self) -> BTreeSet<&str> {
        let names = self.parts().into_iter().filter_map(|part| match part {
            Part::Text(_) => None,
            Part::Value(name) | Part::Choice { by: name, .. } => Some(name.as_str()),
        });
        names.collect()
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
        [only] if !matches!(only, Part::Value(_)) => part(only),
        _ => Compiled::Parts(pattern.iter().map(part).collect()),
    }
}
