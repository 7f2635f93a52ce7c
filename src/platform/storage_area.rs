//! localStorage and sessionStorage.

use freecell_app::{Store, StoreError};
use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;

#[derive(Clone, Copy)]
pub enum Area {
    Local,
    Session,
}

impl Area {
    /// `None` where storage is blocked. gloo-storage would throw there, so web-sys probes first.
    fn open(self) -> Option<web_sys::Storage> {
        let (probe, open): (_, fn() -> _) = match self {
            Area::Local => (window().local_storage(), LocalStorage::raw),
            Area::Session => (window().session_storage(), SessionStorage::raw),
        };
        matches!(probe, Ok(Some(_))).then(open)
    }
}

impl Store for Area {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        // One snapshot, because another tab may write between calls to `key(index)`.
        let keys = js_sys::Object::keys(&storage);
        keys.iter()
            .filter_map(|key| key.as_string())
            .filter(|key| key.starts_with(prefix))
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.open().ok_or(StoreError::Blocked)?.set_item(key, value).map_err(|error| {
            let name = js_sys::Error::from(error).name();
            if name == "SecurityError" { StoreError::Blocked } else { StoreError::Full }
        })
    }

    fn remove(&self, key: &str) {
        // What cannot be removed is found again, and does no harm.
        if let Some(storage) = self.open() {
            let _ = storage.remove_item(key);
        }
    }
}
