use crate::Storage;

/// Reads what [`to_json`] has put in the tab's storage.
pub fn read_json<T: serde::de::DeserializeOwned>(storage: &Storage, key: &str) -> Option<T> {
    serde_json::from_str(&storage.session.get(key)?).ok()
}

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a table's types all serialise")
}
