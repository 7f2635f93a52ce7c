//! A second copy of the local store. A browser writes localStorage to disk only now and then, so one
//! that is killed comes back with an earlier state. docs/save-format.md has the protocol.

use std::sync::{Arc, Mutex, MutexGuard};

use crate::{Store, StoreError};

/// In the store itself: the stamp of the last batch whose changes it holds.
const STAMP_KEY: &str = "freecell:copied";

/// A key as the second copy has it.
#[derive(Clone, Debug, PartialEq)]
pub struct CopiedItem {
    pub key: String,
    /// `None` if the key was removed.
    pub value: Option<String>,
    pub stamp: u64,
}

/// A store that notes which keys have changed since they were last copied.
pub struct CopiedStore {
    store: Arc<dyn Store>,
    changed: Mutex<Vec<String>>,
    on_change: fn(),
}

impl CopiedStore {
    /// `on_change` is to see that a batch is taken soon.
    pub fn new(store: Arc<dyn Store>, on_change: fn()) -> CopiedStore {
        CopiedStore { store, changed: Mutex::default(), on_change }
    }

    /// Other tabs' changes are noted too, or a batch could hold the removal of a revision without
    /// the one that replaced it.
    pub fn note(&self, key: &str) {
        if key != STAMP_KEY {
            self.changed().push(key.to_owned());
            (self.on_change)();
        }
    }

    /// The changed keys as they now stand, to be copied in one transaction. Call
    /// [`CopiedStore::recover`] first, since the new stamp claims that nothing earlier is missing.
    pub fn take_batch(&self, wall_ms: u64) -> Vec<CopiedItem> {
        let keys = std::mem::take(&mut *self.changed());
        if keys.is_empty() {
            return Vec::new();
        }
        let stamp = wall_ms.max(self.stamp().saturating_add(1));
        // Of one width, so that it always fits where its forerunner did.
        let _ = self.store.set(STAMP_KEY, &format!("{stamp:016}"));
        keys.into_iter().map(|key| CopiedItem { value: self.store.get(&key), key, stamp }).collect()
    }

    /// Makes again the changes that the store has lost. Each revision of a game has its own key, so
    /// this writes over no moves, and lineage then decides between the copies.
    pub fn recover(&self, mut lost: Vec<CopiedItem>) {
        let stamp = self.stamp();
        lost.retain(|item| item.stamp > stamp && !self.changed().contains(&item.key));
        // Removals go first, to make room.
        let mut removed = Vec::new();
        for CopiedItem { key, .. } in lost.iter().filter(|item| item.value.is_none()) {
            if let Some(value) = self.get(key) {
                removed.push((key, value));
            }
            self.remove(key);
        }
        let mut is_whole = true;
        for CopiedItem { key, value, .. } in &lost {
            if let Some(value) = value
                && self.set(key, value).is_err()
            {
                is_whole = false;
            }
        }
        // What was refused may have been what replaced them.
        if !is_whole {
            for (key, value) in &removed {
                let _ = self.set(key, value);
            }
        }
    }

    fn stamp(&self) -> u64 {
        self.store.get(STAMP_KEY).and_then(|stamp| stamp.parse().ok()).unwrap_or(0)
    }

    fn changed(&self) -> MutexGuard<'_, Vec<String>> {
        self.changed.lock().expect("nothing panics while it is held")
    }
}

impl Store for CopiedStore {
    fn keys(&self, prefix: &str) -> Vec<String> {
        self.store.keys(prefix)
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.store.set(key, value)?;
        self.note(key);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.store.remove(key);
        self.note(key);
    }
}
