//! A store in memory.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use freecell_app::{Store, StoreError};

#[derive(Default)]
pub struct Memory {
    items: Mutex<BTreeMap<String, String>>,
    refusal: Mutex<Option<StoreError>>,
    quota: Mutex<Option<usize>>,
    visits: AtomicUsize,
    reads: Mutex<BTreeMap<String, usize>>,
}

impl Memory {
    /// From now on every write fails so, or with `None` succeeds.
    pub fn refuse(&self, error: Option<StoreError>) {
        *self.refusal.lock().unwrap() = error;
    }

    /// From now on a write that adds bytes fails, if it would leave more than this many.
    pub fn set_quota(&self, bytes: Option<usize>) {
        *self.quota.lock().unwrap() = bytes;
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.lock().unwrap().clone()
    }

    pub fn set_items(&self, items: BTreeMap<String, String>) {
        *self.items.lock().unwrap() = items;
    }

    pub fn bytes(&self) -> usize {
        self.items.lock().unwrap().iter().map(|(key, value)| key.len() + value.len()).sum()
    }

    /// Looks at every item, which counts as no visit.
    pub fn inspect(&self, mut look: impl FnMut(&str, &str)) {
        self.items.lock().unwrap().iter().for_each(|(key, value)| look(key, value));
    }

    /// How often each key has been read since the last call.
    pub fn take_reads(&self) -> BTreeMap<String, usize> {
        std::mem::take(&mut self.reads.lock().unwrap())
    }

    /// How many keys it has handled. A browser handles every key to list any.
    pub fn visits(&self) -> usize {
        self.visits.load(Ordering::Relaxed)
    }
}

impl Store for Memory {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let items = self.items.lock().unwrap();
        self.visits.fetch_add(items.len(), Ordering::Relaxed);
        items.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.visits.fetch_add(1, Ordering::Relaxed);
        *self.reads.lock().unwrap().entry(key.to_owned()).or_default() += 1;
        self.items.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.visits.fetch_add(1, Ordering::Relaxed);
        self.refusal.lock().unwrap().map_or(Ok(()), Err)?;
        if let Some(quota) = *self.quota.lock().unwrap() {
            let freed = self.items.lock().unwrap().get(key).map_or(0, |old| key.len() + old.len());
            let added = (key.len() + value.len()).saturating_sub(freed);
            if added > 0 && self.bytes() + added > quota {
                return Err(StoreError::Full);
            }
        }
        self.items.lock().unwrap().insert(key.to_owned(), value.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.items.lock().unwrap().remove(key);
    }
}
