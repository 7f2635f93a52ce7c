//! All saved games. A key names one revision of one game, and a key is removed only once a
//! descendant is stored. So tabs need no lock: a race leaves two keys, which readers see as a fork.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use freecell_engine::{Damage, Id, Save, SaveError};

use super::replaces;
use crate::{Storage, Store, StoreError};

const KEY_PREFIX: &str = "game:";

/// A save that this version cannot open. It stays where it is until the player removes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: SaveError,
}

impl Unreadable {
    /// Its key without the part that says whose it is.
    pub fn name(&self) -> &str {
        self.key.split_once(KEY_PREFIX).map_or(&self.key, |(_, name)| name)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedGames {
    /// The latest copies, the last played first.
    pub saves: Vec<Arc<Save>>,
    pub unreadable: Vec<Unreadable>,
    /// Revisions that have a descendant, and whether a descendant is stored.
    replaced: Vec<(Arc<Save>, bool)>,
}

/// A key as it was last seen.
struct Entry {
    text: String,
    save: Result<Arc<Save>, SaveError>,
    step: u64,
}

pub struct SaveStore {
    store: Arc<dyn Store>,
    prefix: String,
    /// Games that the store refused. They last for this visit, and are offered to it again.
    unstored: VecDeque<(Arc<Save>, StoreError)>,
    /// Boards that lost a fork, each with the id of a copy that the store has yet to take.
    unstored_forks: Vec<(Save, Id)>,
    /// Parsing replays every move, so no text is parsed twice.
    entries: Mutex<HashMap<String, Entry>>,
    step: u64,
}

impl SaveStore {
    pub fn new(storage: &Storage) -> SaveStore {
        SaveStore {
            store: storage.local.clone(),
            prefix: storage.owner.key(KEY_PREFIX),
            unstored: VecDeque::new(),
            unstored_forks: Vec::new(),
            entries: Mutex::default(),
            step: 0,
        }
    }

    /// Within one step, the list of all games reads each key once. The moves under a key never
    /// change, and a new key is always seen.
    pub fn begin_step(&mut self) {
        self.step += 1;
    }

    pub fn key_of(&self, save: &Save) -> String {
        format!("{}{}", self.prefix_of(save.id), save.lineage.revision())
    }

    /// Why some game is not in the store, if one is not.
    pub fn store_error(&self) -> Option<StoreError> {
        self.unstored.back().map(|&(_, error)| error)
    }

    pub fn all(&self) -> SavedGames {
        self.read(None)
    }

    /// The game last played.
    pub fn latest(&self) -> Option<Save> {
        self.all().saves.first().map(|latest| Save::clone(latest))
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
        if self.is_held_back(save) {
            self.retry();
        }
        self.unstored.retain(|(unstored, _)| !replaces(save, unstored));
        let is_stored = self.write(Arc::new(save.clone()));
        if is_stored {
            self.retry();
        }
        is_stored
    }

    /// Stores many games. `put` would go through all the refused ones for each.
    pub fn put_all(&mut self, saves: &[&Save]) {
        for &save in saves {
            self.write(Arc::new(save.clone()));
        }
    }

    /// Stores a save as it is, under its [name](Unreadable::name), unless that is taken.
    pub fn add_text(&mut self, name: &str, text: &str) {
        let key = [&self.prefix, name].concat();
        if self.store.get(&key).is_none() {
            // If there is no room, the backup still has it.
            let _ = self.store.set(&key, text);
        }
    }

    /// Keeps `fork` from being replaced or removed for as long as its copy is not stored.
    pub fn keep_until_stored(&mut self, fork: Save, copy: Id) {
        if self.unstored.iter().any(|(save, _)| save.id == copy) {
            self.unstored_forks.push((fork, copy));
        }
    }

    /// Whether storing this would let any tab remove a board that has no other stored copy.
    pub fn is_held_back(&self, save: &Save) -> bool {
        self.unstored_forks.iter().any(|(fork, _)| replaces(save, fork))
    }

    pub fn remove_key(&mut self, key: &str) {
        self.store.remove(key);
        self.entries().remove(key);
    }

    /// Removes games, with any earlier revision that would otherwise come back in their place.
    pub fn remove(&mut self, saves: &[Arc<Save>], known: &SavedGames) {
        let by_id = indices_by_id(saves);
        let is_removed = |copy: &Save| {
            let mut same_game = by_id.get(&copy.id).into_iter().flatten();
            same_game.any(|&index| replaces(&saves[index], copy))
        };
        self.unstored.retain(|(unstored, _)| !is_removed(unstored));
        self.unstored_forks.retain(|&(_, id)| self.unstored.iter().any(|(save, _)| save.id == id));
        for copy in known.saves.iter().chain(known.replaced.iter().map(|(save, _)| save)) {
            let is_kept = self.unstored_forks.iter().any(|(fork, _)| replaces(fork, copy));
            if is_removed(copy) && !is_kept {
                self.remove_key(&self.key_of(copy));
            }
        }
    }

    pub fn remove_replaced(&mut self, known: &SavedGames) {
        for (replaced, has_stored_descendant) in &known.replaced {
            if *has_stored_descendant {
                self.remove_key(&self.key_of(replaced));
            }
        }
    }

    /// Offers the refused games again, until the store refuses one once more.
    pub fn retry(&mut self) {
        while let Some((save, error)) = self.unstored.pop_front() {
            if self.is_held_back(&save) {
                self.unstored.push_back((save, error));
            } else if !self.write(save) {
                break;
            }
        }
    }

    fn prefix_of(&self, id: Id) -> String {
        format!("{}{id}:", self.prefix)
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<String, Entry>> {
        self.entries.lock().expect("parsing never panics")
    }

    fn write(&mut self, save: Arc<Save>) -> bool {
        let (key, text) = (self.key_of(&save), save.to_json());
        let written = match self.store_error() {
            Some(error) if self.is_held_back(&save) => Err(error),
            _ => self.store.set(&key, &text),
        };
        match written {
            Ok(()) => {
                self.unstored_forks.retain(|&(_, copy)| copy != save.id);
                self.entries().insert(key, Entry { text, save: Ok(save), step: self.step });
            }
            Err(error) => self.unstored.push_back((save, error)),
        }
        written.is_ok()
    }

    fn read(&self, only: Option<Id>) -> SavedGames {
        let prefix = only.map_or(self.prefix.clone(), |id| self.prefix_of(id));
        let (mut found, mut games) = (Vec::new(), SavedGames::default());
        let mut entries = self.entries();
        // Entries that are not put back are of keys that have gone.
        let mut earlier: HashMap<_, _> =
            entries.extract_if(|key, _| key.starts_with(&prefix)).collect();
        for key in self.store.keys(&prefix) {
            let entry = match earlier.remove(&key) {
                Some(known) if only.is_none() && known.step == self.step => Some(known),
                known => self.read_key(&key, known),
            };
            let Some(entry) = entry else { continue };
            match entry.save.clone() {
                Ok(save) => found.push(save),
                Err(error) => {
                    let (key, text) = (key.clone(), entry.text.clone());
                    games.unreadable.push(Unreadable { key, text, error });
                }
            }
            entries.insert(key, entry);
        }
        let (stored, unstored) = (found.len(), self.unstored.iter().map(|(save, _)| save));
        found.extend(unstored.filter(|save| only.is_none_or(|id| save.id == id)).cloned());
        games.sort(&found, stored);
        games
    }

    fn read_key(&self, key: &str, known: Option<Entry>) -> Option<Entry> {
        let text = self.store.get(key)?;
        let known = known.filter(|known| known.text == text);
        let save = known.map_or_else(|| self.parse(key, &text), |known| known.save);
        Some(Entry { text, save, step: self.step })
    }

    fn parse(&self, key: &str, text: &str) -> Result<Arc<Save>, SaveError> {
        let save = Save::from_json(text)?;
        if self.key_of(&save) == key {
            Ok(Arc::new(save))
        } else {
            Err(SaveError::Damaged(Damage::Text))
        }
    }
}

impl SavedGames {
    /// Tells the latest copies from those that they replace. Of two equals, the later one stands.
    /// Only the first `stored` are in the store.
    fn sort(&mut self, found: &[Arc<Save>], stored: usize) {
        let by_id = indices_by_id(found);
        for (index, save) in found.iter().enumerate() {
            let copies = &by_id[&save.id];
            let is_same = |other: usize| found[other].lineage == save.lineage;
            let descends = |&&other: &&usize| replaces(&found[other], save) && !is_same(other);
            if let Some(&descendant) = copies.iter().find(descends) {
                self.replaced.push((save.clone(), descendant < stored));
            } else if !copies.iter().any(|&other| other > index && is_same(other)) {
                let place = self.saves.partition_point(|later| later.played_at >= save.played_at);
                self.saves.insert(place, save.clone());
            }
        }
    }
}

fn indices_by_id(saves: &[Arc<Save>]) -> HashMap<Id, Vec<usize>> {
    let mut by_id: HashMap<Id, Vec<usize>> = HashMap::new();
    for (index, save) in saves.iter().enumerate() {
        by_id.entry(save.id).or_default().push(index);
    }
    by_id
}
