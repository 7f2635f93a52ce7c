use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;

use crate::saves::{Store, StoreError};

/// One of the browser's storage areas.
#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by every tab, and kept.
    Local,
    /// This tab's own, kept across its reloads.
    Session,
    /// Takes everything and keeps nothing, for a game that is not the player's own.
    Nowhere,
}

impl Area {
    /// `None` where storage is blocked. gloo-storage would throw there, so web-sys probes first.
    fn open(self) -> Option<web_sys::Storage> {
        let (probe, open): (_, fn() -> _) = match self {
            Area::Local => (window().local_storage(), LocalStorage::raw),
            Area::Session => (window().session_storage(), SessionStorage::raw),
            Area::Nowhere => return None,
        };
        matches!(probe, Ok(Some(_))).then(open)
    }
}

impl Store for Area {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        // One snapshot, because another tab may write between calls to `key(index)`.
        js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        if matches!(self, Area::Nowhere) {
            return Ok(());
        }
        self.open().ok_or(StoreError::Blocked)?.set_item(key, value).map_err(|error| {
            let name = js_sys::Error::from(error).name();
            if name == "SecurityError" { StoreError::Blocked } else { StoreError::Full }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = self.open() {
            // What cannot be removed is found again, and does no harm.
            let _ = storage.remove_item(key);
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
