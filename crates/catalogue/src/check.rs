//! What may be wrong with a catalogue.

use std::collections::BTreeSet;

use crate::{Catalogue, Message, Part};

const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "*"];

impl Catalogue {
    /// Each message that is missing, is not an English one, or does not match it.
    pub fn faults(&self, english: &Catalogue) -> Vec<String> {
        let mismatched = english.0.iter().filter_map(|original| {
            let fault = match self.find(&original.id) {
                Some(own) => mismatch(own, original)?,
                None => "it is missing".to_owned(),
            };
            Some(format!("{}: {fault}", original.id))
        });
        let unknown = self.0.iter().filter(|own| english.find(&own.id).is_none());
        mismatched
            .chain(unknown.map(|own| format!("{}: English has no such message", own.id)))
            .collect()
    }
}

fn mismatch(own: &Message, original: &Message) -> Option<String> {
    if let Some(name) = own.names().difference(&original.names()).next() {
        return Some(format!("it is given no ${name}"));
    }
    if let Some(name) = written(original).difference(&written(own)).next() {
        return Some(format!("it leaves out ${name}"));
    }
    if let Some(key) = keys(own).symmetric_difference(&keys(original)).next() {
        return Some(format!("it differs from English in [{key}]"));
    }
    if let Some(mark) = marks(own).symmetric_difference(&marks(original)).next() {
        return Some(format!("it differs from English in “{mark}”"));
    }
    None
}

fn written(message: &Message) -> BTreeSet<&str> {
    let parts = message.parts().into_iter();
    parts
        .filter_map(|part| if let Part::Value(name) = part { Some(&**name) } else { None })
        .collect()
}

/// Those that are words of the code. Plurals and numbers are each language's own affair.
fn keys(message: &Message) -> BTreeSet<&str> {
    let keys = message.parts().into_iter().flat_map(|part| match part {
        Part::Choice { variants, .. } => variants.keys().map(String::as_str).collect(),
        _ => Vec::new(),
    });
    keys.filter(|key| !PLURAL_KEYS.contains(key) && key.parse::<u64>().is_err()).collect()
}

/// Its tags, and the cards that it names, such as 10♠.
fn marks(message: &Message) -> BTreeSet<&str> {
    let mut marks = BTreeSet::new();
    for part in message.parts() {
        let Part::Text(text) = part else { continue };
        marks.extend(["<b>", "</b>"].into_iter().filter(|tag| text.contains(tag)));
        for (at, suit) in text.match_indices(['♣', '♦', '♥', '♠']) {
            let before = text[..at].trim_end_matches(|it: char| it.is_ascii_alphanumeric());
            marks.insert(&text[before.len()..at + suit.len()]);
        }
    }
    marks
}
