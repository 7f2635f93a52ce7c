use std::cell::RefCell;

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;

use crate::saves::{OWN_GAME, Store, StoreError};

/// Holds the tag of the account that is signed in, which goes into the name of each of its keys.
pub const OWNER: &str = "freecell:owner";
pub const KEY_START: &str = "freecell";

thread_local! {
    /// Whose data this page has open. The browser's own, which needs no account, has an empty tag.
    static OPEN_TAG: RefCell<String> = const { RefCell::new(String::new()) };
}

pub fn stored_owner() -> String {
    Area::Whole.get(OWNER).unwrap_or_default()
}

/// From now on, [`Area::Local`] is that owner's.
pub fn open_for(tag: &str) {
    OPEN_TAG.set(tag.to_owned());
    if Area::Session.get(OWNER).unwrap_or_default() != tag {
        Area::Session.remove(OWN_GAME);
        let _ = Area::Session.set(OWNER, tag);
    }
}

/// One of the browser's storage areas.
#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by every tab, and kept: the present owner's part.
    Local,
    /// The parts of all owners, under their real keys.
    Whole,
    /// This tab's own, kept across its reloads.
    Session,
    /// Takes everything and keeps nothing, for a game that is not the player's own.
    Nowhere,
}

impl Area {
    /// `None` where storage is blocked. gloo-storage would throw there, so web-sys probes first.
    fn open(self) -> Option<web_sys::Storage> {
        let (probe, open): (_, fn() -> _) = match self {
            Area::Local | Area::Whole => (window().local_storage(), LocalStorage::raw),
            Area::Session => (window().session_storage(), SessionStorage::raw),
            Area::Nowhere => return None,
        };
        matches!(probe, Ok(Some(_))).then(open)
    }

    fn key_start(self) -> String {
        let is_owned = matches!(self, Area::Local);
        OPEN_TAG.with_borrow(|tag| [KEY_START, if is_owned { tag } else { "" }].concat())
    }

    fn real_key(self, key: &str) -> String {
        self.key_start() + key.strip_prefix(KEY_START).unwrap_or(key)
    }

    /// A tab that has yet to hear of a new owner would put back what has moved into the account.
    fn is_closed(self) -> bool {
        matches!(self, Area::Local) && OPEN_TAG.with_borrow(|tag| *tag != stored_owner())
    }
}

impl Store for Area {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        // One snapshot, because another tab may write between calls to `key(index)`.
        let (keys, start) = (js_sys::Object::keys(&storage), self.key_start());
        let own = |key: String| Some([KEY_START, key.strip_prefix(&start)?].concat());
        keys.iter().filter_map(|key| own(key.as_string()?)).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(&self.real_key(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        if matches!(self, Area::Nowhere) || self.is_closed() {
            return Ok(());
        }
        self.open().ok_or(StoreError::Blocked)?.set_item(&self.real_key(key), value).map_err(
            |error| {
                let name = js_sys::Error::from(error).name();
                if name == "SecurityError" { StoreError::Blocked } else { StoreError::Full }
            },
        )
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open().filter(|_| !self.is_closed()) {
            // What cannot be removed is found again, and does no harm.
            let _ = storage.remove_item(&self.real_key(key));
        }
    }
}

fn setting_key(name: &str) -> String {
    format!("freecell:setting:{name}")
}

pub fn read_setting(name: &str) -> Option<String> {
    Area::Local.get(&setting_key(name))
}

/// A setting that cannot be stored still holds for this visit.
pub fn write_setting(name: &str, value: &str) {
    let _ = Area::Local.set(&setting_key(name), value);
}
