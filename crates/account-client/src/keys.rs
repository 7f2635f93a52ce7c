//! The keys of local storage that signing in and out deals with. docs/save-format.md lists them.

use freecell_play::{Owner, Store, StoreError};

/// The tag of an account that was left without a connection, until its session has been ended.
pub const LEAVING_KEY: &str = "freecell:leaving";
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
/// settings stand, and what there is no room for stays where it was.
pub fn move_data(store: &dyn Store, from: &Owner, to: Option<&Owner>) {
    let name_start = from.key("").len();
    for key in ["game:", "setting:"].iter().flat_map(|kind| store.keys(&from.key(kind))) {
        let Some(text) = store.get(&key) else { continue };
        let new_key = to.map(|to| to.key(&key[name_start..]));
        if new_key.is_none_or(|new| store.get(&new).is_some() || store.set(&new, &text).is_ok()) {
            store.remove(&key);
        }
    }
}
