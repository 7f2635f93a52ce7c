//! What a browser remembers of an account, for all its tabs. docs/save-format.md describes it.

use std::collections::BTreeMap;

use crate::{Owner, Store};
use freecell_account::{Settings, limits};
use serde::{Deserialize, Serialize};

use super::games::Agreement;
use super::keys::record_key;

/// Any part may be missing. The server then sends it again, or the player is asked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    pub username: String,
    pub checkpoint: Agreement,
    /// As the account last had them. `None` until it has been asked.
    pub settings: Option<Settings>,
    /// When each last changed there.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub settings_at: BTreeMap<String, u64>,
    pub keeps_statistics: bool,
    pub facts: Cursor,
    /// Whether a recovery code may have been made here that the player has not said they kept.
    pub is_code_unkept: bool,
}

/// How much of the account's statistics this browser has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cursor {
    pub epoch: u64,
    pub seen: u64,
    /// The time of the latest reset that it has heard of. A record of version 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reset_at: Option<u64>,
}

impl Record {
    pub fn read(text: &str) -> Record {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub fn of(owner: &Owner, store: &dyn Store) -> Record {
        Record::read(&store.get(&record_key(owner)).unwrap_or_default())
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("strings and integers always serialise")
    }

    /// None until it is known what the account has.
    pub fn changed_settings(&self, own: &Settings) -> Settings {
        let is_changed = |name: &str, value: &String| {
            self.settings.as_ref().is_some_and(|agreed| agreed.get(name) != Some(value))
        };
        let mut changed = own.clone();
        changed.retain(|name, value| is_changed(name, value) && limits::is_setting(name, value));
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_version_opens_whole() {
        let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        for text in [
            include_str!("../../tests/fixtures/record-v1.json"),
            include_str!("../../tests/fixtures/record-v2.json"),
        ] {
            assert_eq!(json(&Record::read(text).write()), json(text));
        }
    }

    #[test]
    fn a_device_sends_only_the_settings_that_it_has_changed() {
        let settings = |pairs: &[(&str, &str)]| -> Settings {
            pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect()
        };
        let own = settings(&[("theme", "dark"), ("sound", "on"), ("pace", "fast"), ("name", "\n")]);
        let mut record = Record::default();
        assert_eq!(record.changed_settings(&own), settings(&[]));
        record.settings = Some(settings(&[("theme", "dark"), ("sound", "off"), ("cells", "3")]));
        assert_eq!(record.changed_settings(&own), settings(&[("sound", "on"), ("pace", "fast")]));
    }
}
