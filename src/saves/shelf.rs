//! All saved games. A key names one revision of one game, and a key is removed only once a
//! descendant is stored. So tabs need no lock: a race leaves two keys, which readers see as a fork.

use freecell_engine::{Id, Save, SaveError};

use super::{Store, StoreError};

const PREFIX: &str = "freecell:game:";

/// A save that this version cannot open. It stays where it is until the player removes it.
#[derive(Clone, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: SaveError,
}

#[derive(Clone, Default, PartialEq)]
pub struct Contents {
    /// The latest copies, the last played first.
    pub saves: Vec<Save>,
    pub unreadable: Vec<Unreadable>,
}

pub struct Shelf<S> {
    store: S,
    /// Games that the store refused. They last for this visit, and are offered to it again.
    pending: Vec<(Save, StoreError)>,
}

pub fn key_of(save: &Save) -> String {
    format!("{PREFIX}{}:{}", save.id, save.lineage.revision())
}

pub fn replaces(newer: &Save, older: &Save) -> bool {
    newer.id == older.id && newer.lineage.includes(&older.lineage)
}

impl<S: Store> Shelf<S> {
    pub fn new(store: S) -> Self {
        Shelf { store, pending: Vec::new() }
    }

    /// Why some game is not in the store, if one is not.
    pub fn trouble(&self) -> Option<StoreError> {
        self.pending.last().map(|&(_, error)| error)
    }

    pub fn contents(&self) -> Contents {
        self.read(PREFIX)
    }

    /// The latest copies of one game: several if it has forked.
    pub fn copies(&self, id: Id) -> Vec<Save> {
        self.read(&format!("{PREFIX}{id}:")).saves
    }

    /// Whether the store has any copy of the game but this one. It reads only the keys.
    pub fn has_other_copies(&self, save: &Save) -> bool {
        let (prefix, own) = (format!("{PREFIX}{}:", save.id), key_of(save));
        self.store.keys().iter().any(|key| key.starts_with(&prefix) && *key != own)
    }

    /// Returns whether the store took it.
    pub fn put(&mut self, save: &Save) -> bool {
        self.pending.retain(|(pending, _)| !replaces(save, pending));
        let written = self.write(save);
        if let Err(error) = written {
            self.pending.push((save.clone(), error));
        } else {
            self.retry();
        }
        written.is_ok()
    }

    pub fn remove_key(&mut self, key: &str) {
        self.store.remove(key);
        self.pending.retain(|(pending, _)| key_of(pending) != key);
    }

    /// Removes a game, with any earlier revision that would otherwise come back in its place.
    pub fn remove(&mut self, save: &Save) {
        self.remove_key(&key_of(save));
        for earlier in self.copies(save.id).iter().filter(|copy| replaces(save, copy)) {
            self.store.remove(&key_of(earlier));
        }
    }

    pub fn retry(&mut self) {
        let mut pending = std::mem::take(&mut self.pending);
        pending.retain(|(save, _)| self.write(save).is_err());
        self.pending = pending;
    }

    fn write(&self, save: &Save) -> Result<(), StoreError> {
        self.store.set(&key_of(save), &save.to_json())
    }

    /// Reads the keys under `prefix`, and drops from the store what a stored descendant replaces.
    fn read(&self, prefix: &str) -> Contents {
        let mut contents = Contents::default();
        for key in self.store.keys().into_iter().filter(|key| key.starts_with(prefix)) {
            let Some(text) = self.store.get(&key) else { continue };
            let save = Save::from_json(&text).and_then(|save| {
                let misfiled = SaveError::Damaged("it is not the game that its key names");
                (key_of(&save) == key).then_some(save).ok_or(misfiled)
            });
            match save {
                Ok(save) => contents.add(save, &|replaced| self.store.remove(&key_of(replaced))),
                Err(error) => contents.unreadable.push(Unreadable { key, text, error }),
            }
        }
        for (save, _) in self.pending.iter().filter(|(save, _)| key_of(save).starts_with(prefix)) {
            contents.add(save.clone(), &|_| {});
        }
        contents
    }
}

impl Contents {
    fn add(&mut self, save: Save, on_replaced: &dyn Fn(&Save)) {
        self.saves.retain(|known| {
            let is_replaced = replaces(&save, known);
            if is_replaced {
                on_replaced(known);
            }
            !is_replaced
        });
        if self.saves.iter().any(|known| replaces(known, &save)) {
            on_replaced(&save);
        } else {
            let place = self.saves.partition_point(|known| known.played_at > save.played_at);
            self.saves.insert(place, save);
        }
    }
}
