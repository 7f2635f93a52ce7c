//! All saved games. A key names one revision of one game, and a key is removed only once a
//! descendant is stored. So tabs need no lock: a race leaves two keys, which readers see as a fork.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use freecell_engine::{Id, Save, SaveError};

use super::replaces;
use crate::{Storage, Store, StoreError};

/// A save that this version cannot open. It stays where it is until the player removes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: SaveError,
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedGames {
    /// The latest copies, the last played first.
    pub saves: Vec<Arc<Save>>,
    pub unreadable: Vec<Unreadable>,
    /// Stored revisions that have a stored descendant.
    replaced: Vec<Arc<Save>>,
}

/// The text of each key as it was last seen, with its save.
type Parsed = HashMap<String, (String, Arc<Save>)>;

pub struct SaveStore {
    store: Arc<dyn Store>,
    prefix: String,
    /// Games that the store refused. They last for this visit, and are offered to it again.
    unstored: VecDeque<(Arc<Save>, StoreError)>,
    /// Parsing replays every move, so no text is parsed twice.
    parsed: Mutex<Parsed>,
}

impl SaveStore {
    pub fn new(storage: &Storage) -> SaveStore {
        SaveStore {
            store: storage.local.clone(),
            prefix: storage.owner.key("game:"),
            unstored: VecDeque::new(),
            parsed: Mutex::default(),
        }
    }

    pub fn key_of(&self, save: &Save) -> String {
        format!("{}{}", self.prefix_of(save.id), save.lineage.revision())
    }

    /// Why some game is not in the store, if one is not.
    pub fn trouble(&self) -> Option<StoreError> {
        self.unstored.back().map(|&(_, error)| error)
    }

    pub fn all(&self) -> SavedGames {
        self.read(None)
    }

    /// The latest copies of one game: several if it has forked.
    pub fn copies(&self, id: Id) -> SavedGames {
        self.read(Some(id))
    }

    /// Whether the store has any copy of the game but this one. It reads only the keys.
    pub fn has_other_copies(&self, save: &Save) -> bool {
        let own = self.key_of(save);
        self.store.keys(&self.prefix_of(save.id)).iter().any(|key| *key != own)
    }

    /// Returns whether the store took it.
    pub fn put(&mut self, save: &Save) -> bool {
        self.unstored.retain(|(unstored, _)| !replaces(save, unstored));
        let is_stored = self.write(Arc::new(save.clone()));
        if is_stored {
            self.retry();
        }
        is_stored
    }

    pub fn remove_key(&mut self, key: &str) {
        self.store.remove(key);
        self.parsed().remove(key);
    }

    /// Removes games, with any earlier revision that would otherwise come back in their place.
    pub fn remove(&mut self, saves: &[Arc<Save>], known: &SavedGames) {
        let is_removed = |copy: &Save| saves.iter().any(|save| replaces(save, copy));
        self.unstored.retain(|(unstored, _)| !is_removed(unstored));
        for copy in known.saves.iter().chain(&known.replaced).filter(|copy| is_removed(copy)) {
            self.remove_key(&self.key_of(copy));
        }
    }

    pub fn remove_replaced(&mut self, known: &SavedGames) {
        for replaced in &known.replaced {
            let is_last_stored = self.unstored.iter().any(|(save, _)| replaces(save, replaced))
                && !self.has_stored_descendant(replaced, known);
            if !is_last_stored {
                self.remove_key(&self.key_of(replaced));
            }
        }
    }

    /// Offers the refused games again, until one is refused once more.
    pub fn retry(&mut self) {
        while let Some((save, _)) = self.unstored.pop_front() {
            if !self.write(save) {
                break;
            }
        }
    }

    fn has_stored_descendant(&self, save: &Save, known: &SavedGames) -> bool {
        known.saves.iter().chain(&known.replaced).any(|other| {
            replaces(other, save)
                && other.lineage != save.lineage
                && self.store.get(&self.key_of(other)).is_some()
        })
    }

    fn prefix_of(&self, id: Id) -> String {
        format!("{}{id}:", self.prefix)
    }

    fn parsed(&self) -> MutexGuard<'_, Parsed> {
        self.parsed.lock().expect("parsing never panics")
    }

    fn write(&mut self, save: Arc<Save>) -> bool {
        let (key, text) = (self.key_of(&save), save.to_json());
        let written = self.store.set(&key, &text);
        match written {
            Ok(()) => _ = self.parsed().insert(key, (text, save)),
            Err(error) => self.unstored.push_back((save, error)),
        }
        written.is_ok()
    }

    fn read(&self, only: Option<Id>) -> SavedGames {
        let prefix = only.map_or(self.prefix.clone(), |id| self.prefix_of(id));
        let (mut found, mut games) = (Vec::new(), SavedGames::default());
        let mut parsed = self.parsed();
        // Entries that are not put back are of keys that have gone.
        let mut earlier = Parsed::new();
        for (key, entry) in parsed.extract_if(|key, _| key.starts_with(&prefix)) {
            earlier.insert(key, entry);
        }
        for key in self.store.keys(&prefix) {
            let Some(text) = self.store.get(&key) else { continue };
            let known = earlier.remove(&key).filter(|(known, _)| *known == text);
            match known.map_or_else(|| self.parse(&key, &text), |(_, save)| Ok(save)) {
                Ok(save) => {
                    found.push(save.clone());
                    parsed.insert(key, (text, save));
                }
                Err(error) => games.unreadable.push(Unreadable { key, text, error }),
            }
        }
        let unstored = self.unstored.iter().map(|(save, _)| save.clone());
        found.extend(unstored.filter(|save| only.is_none_or(|id| save.id == id)));
        games.sort(found);
        games
    }

    fn parse(&self, key: &str, text: &str) -> Result<Arc<Save>, SaveError> {
        let save = Save::from_json(text)?;
        if self.key_of(&save) == key {
            Ok(Arc::new(save))
        } else {
            Err(SaveError::Damaged("it is not the game that its key names"))
        }
    }
}

impl SavedGames {
    /// Tells the latest copies from those that they replace. Of two equals, the later one stands.
    fn sort(&mut self, found: Vec<Arc<Save>>) {
        let mut by_id: HashMap<Id, Vec<usize>> = HashMap::new();
        for (index, save) in found.iter().enumerate() {
            by_id.entry(save.id).or_default().push(index);
        }
        for (index, save) in found.iter().enumerate() {
            let mut others = by_id[&save.id].iter().map(|&other| (other, &found[other]));
            let is_same = |other: &Save| other.lineage == save.lineage;
            if others.clone().any(|(_, other)| replaces(other, save) && !is_same(other)) {
                self.replaced.push(save.clone());
            } else if !others.any(|(other, copy)| other > index && is_same(copy)) {
                self.saves.push(save.clone());
            }
        }
        self.saves.sort_unstable_by_key(|save| Reverse(save.played_at));
    }
}
