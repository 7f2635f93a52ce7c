//! What may be wrong with a translation.

use std::collections::BTreeSet;

use crate::messages::{Message, Messages, Part};

const PLURAL_KEYS: [&str; 6] = ["zero", "one", "two", "few", "many", "*"];

impl Messages {
    /// Each message that is missing, is not an English one, or does not match it.
    pub fn faults(&self, english: &Messages) -> Vec<String> {
        let mut faults = Vec::new();
        for original in &english.0 {
            let fault = match self.find(&original.id) {
                Some(own) => mismatch(own, original),
                None => Some("it is missing".to_owned()),
            };
            if let Some(fault) = fault {
                faults.push(format!("{}: {fault}", original.id));
            }
        }
        for own in &self.0 {
            if english.find(&own.id).is_none() {
                faults.push(format!("{}: English has no such message", own.id));
            }
        }
        faults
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
    if let Some(text) = tags_and_cards(own).symmetric_difference(&tags_and_cards(original)).next() {
        return Some(format!("it differs from English in “{text}”"));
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

/// Such as `<b>` and 10♠.
fn tags_and_cards(message: &Message) -> BTreeSet<&str> {
    let mut found = BTreeSet::new();
    for part in message.parts() {
        let Part::Text(text) = part else { continue };
        found.extend(["<b>", "</b>"].into_iter().filter(|tag| text.contains(tag)));
        for (at, suit) in text.match_indices(['♣', '♦', '♥', '♠']) {
            let before = text[..at].trim_end_matches(|it: char| it.is_ascii_alphanumeric());
            found.insert(&text[before.len()..at + suit.len()]);
        }
    }
    found
}
