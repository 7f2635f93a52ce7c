//! The keys of local storage that signing in and out deals with. docs/save-format.md lists them.

use crate::settings::NICKNAME;
use crate::{HANDOVERS_KEY, Owner, Settings, Store, StoreError};
use freecell_records::solved;

use super::Change;

/// The tag of an account that has been signed out of, until its session has been ended.
pub const LEAVING_KEY: &str = "freecell:leaving";
/// The usernames of the accounts that the browser's own data has come from, as a JSON array.
pub const FORMER_OWNERS_KEY: &str = "freecell:former-owners";
/// The starts of the names that move with an owner's data.
const KINDS: [&str; 2] = ["game:", "setting:"];
const PROBE_KEY: &str = "freecell:probe";

pub fn record_key(owner: &Owner) -> String {
    owner.key("account")
}

/// Tried before the server is asked, which could not take a new account back.
pub fn check_room(store: &dyn Store) -> Result<(), StoreError> {
    let written = store.set(PROBE_KEY, &" ".repeat(2048));
    store.remove(PROBE_KEY);
    written
}

/// Moves an owner's games and settings to another, or with `None` removes them. The receiver's own
/// settings stand, and without `takes_settings` so do its defaults. The browser keeps those of its
/// own that are not taken. Solved puzzles add up. What there is no room for stays where it was.
pub fn move_data(
    store: &dyn Store,
    from: &Owner,
    to: Option<&Owner>,
    takes_settings: bool,
) -> Result<(), StoreError> {
    let name_start = from.key("").len();
    let mut result = Ok(());
    for key in KINDS.iter().flat_map(|kind| store.keys(&from.key(kind))) {
        let Some(mut text) = store.get(&key) else { continue };
        let name = &key[name_start..];
        let mut new_key = to.map(|to| to.key(name));
        let stored = new_key.as_ref().and_then(|new| store.get(new));
        let setting = name.strip_prefix("setting:").unwrap_or_default();
        // A nickname is a person's, so it never stays for the next one.
        let is_preference = setting != NICKNAME && Settings::keys().any(|key| key == setting);
        if solved::KEYS.contains(&setting) {
            text = solved::union(&text, &stored.unwrap_or_default());
        } else if stored.is_some() || (is_preference && !takes_settings) {
            if is_preference && from.account().is_none() {
                continue;
            }
            new_key = None;
        }
        match new_key.map_or(Ok(()), |new| store.set(&new, &text)) {
            Ok(()) => store.remove(&key),
            Err(error) => result = Err(error),
        }
    }
    result
}

pub fn count_handover(store: &dyn Store) {
    let count: u64 = store.get(HANDOVERS_KEY).and_then(|count| count.parse().ok()).unwrap_or(0);
    // `check_room` has passed.
    let _ = store.set(HANDOVERS_KEY, &count.wrapping_add(1).to_string());
}

/// Every account that has a record, a game or a setting here.
pub fn accounts(store: &dyn Store) -> Vec<Owner> {
    let mut owners = Vec::new();
    for key in store.keys("freecell@") {
        let Some((id, name)) = key["freecell@".len()..].split_once(':') else { continue };
        let owner = Owner::of_account(id);
        let is_data = key == record_key(&owner) || KINDS.iter().any(|kind| name.starts_with(kind));
        if is_data && !owners.contains(&owner) {
            owners.push(owner);
        }
    }
    owners
}

/// The same for the usual ways of typing a username.
pub fn plain(username: &str) -> String {
    username.trim().to_lowercase()
}

pub fn former_owners(store: &dyn Store) -> Vec<String> {
    let text = store.get(FORMER_OWNERS_KEY).unwrap_or_default();
    serde_json::from_str(&text).unwrap_or_default()
}

pub fn add_former_owner(store: &dyn Store, username: &str) {
    let mut names = former_owners(store);
    names.retain(|name| name != username);
    names.push(username.to_owned());
    let text = serde_json::to_string(&names).expect("strings always serialise");
    // Storage that has no room for this has none for the data either.
    let _ = store.set(FORMER_OWNERS_KEY, &text);
}

fn unanswered_key(username: &str) -> String {
    format!("freecell:unanswered:{}", plain(username))
}

/// What this browser has asked for the username, without hearing how that ended.
pub fn unanswered(store: &dyn Store, username: &str) -> Option<Change> {
    store.get(&unanswered_key(username))?.parse().ok()
}

pub fn note_unanswered(store: &dyn Store, username: &str, change: Change) {
    // `check_room` has just passed.
    let _ = store.set(&unanswered_key(username), change.into());
}

pub fn forget_unanswered(store: &dyn Store, username: &str) {
    store.remove(&unanswered_key(username));
}
