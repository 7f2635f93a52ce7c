//! The game that one tab has open, kept in step with the saved games.

use std::collections::HashMap;
use std::sync::Arc;

use freecell_engine::{Aid, Game, Id, Lineage, Save};
use rand::Rng;

use super::removed::RemovedGames;
use super::store::{SaveStore, SavedGames};
use super::{is_under_way, replaces};
use crate::{HANDOVERS_KEY, OWNER_KEY, Owner, Storage, Store, StoreError};

/// In the tab's own storage, so that a reload returns to this tab's game and not the latest one.
const TAB_KEY: &str = "freecell:tab";

/// Won games stay for a while, so that a stale copy in a sleeping tab cannot bring one back.
const WON_GAMES_KEPT: usize = 20;

pub struct OpenGame {
    saves: SaveStore,
    removed: RemovedGames,
    ended: RemovedGames,
    restarted: RemovedGames,
    session: Arc<dyn Store>,
    save: Save,
    /// The id that this tab's revisions go under. It gets a new one with each copy that it takes up.
    writer: Option<Id>,
    /// A copy of the open game that moved on separately.
    fork: Option<Arc<Save>>,
    /// The attempt that a restart has left, until the first move of this one.
    abandoned: Option<Arc<Save>>,
    /// Whether the player has given the open game up, or removed it, in another tab.
    is_removed: bool,
    wall_ms: u64,
}

impl OpenGame {
    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn fork(&self) -> Option<&Save> {
        self.fork.as_deref()
    }

    pub(crate) fn abandoned(&self) -> Option<&Save> {
        self.abandoned.as_deref().filter(|_| self.save.game.total() == 0)
    }

    pub(crate) fn is_removed(&self) -> bool {
        self.is_removed
    }

    pub(crate) fn latest(&self) -> Option<Save> {
        self.saves.latest()
    }

    /// Why some game is not stored, if one is not.
    pub fn store_error(&self) -> Option<StoreError> {
        self.saves.store_error()
    }

    /// The unfinished games other than the open one, and the saves that cannot be opened.
    pub fn recent(&self) -> SavedGames {
        let mut games = self.saves.all();
        games.saves.retain(|save| is_under_way(save) && !replaces(&self.save, save));
        games
    }

    /// Every game with a move in it, the open one included.
    pub fn played(&self) -> Vec<Arc<Save>> {
        let mut saves = self.saves.all().saves;
        saves.retain(|save| save.game.total() > 0);
        saves
    }

    /// The latest few are kept.
    pub fn won_game(&self, series: Id) -> Option<Game> {
        let saves = self.saves.all().saves;
        let won = saves.iter().find(|save| save.series == series && save.game.position().is_won());
        won.map(|save| save.game.clone())
    }

    /// The latest stored copies of a game: several if it has forked.
    pub fn copies(&self, id: Id) -> Vec<Arc<Save>> {
        self.saves.copies(id).saves
    }

    /// The stored copy of `save`, or the one that descends from it.
    pub fn successor(&self, save: &Save) -> Option<Arc<Save>> {
        self.copies(save.id).into_iter().find(|own| replaces(own, save))
    }

    /// Resumes this tab's game, else the one last played. Otherwise opens `first_game`.
    pub(crate) fn start(
        storage: &Storage,
        wall_ms: u64,
        rng: &mut dyn Rng,
        first_game: &mut dyn FnMut(&mut dyn Rng) -> Game,
    ) -> OpenGame {
        let (saves, session) = (SaveStore::new(storage), storage.session.clone());
        if Owner::read(&*session, OWNER_KEY) != storage.owner {
            session.remove(TAB_KEY);
            let _ = session.set(OWNER_KEY, storage.owner.tag());
        }
        if let Some(count) = &storage.handovers
            && session.get(HANDOVERS_KEY) != storage.handovers
        {
            session.remove(TAB_KEY);
            let _ = session.set(HANDOVERS_KEY, count);
        }
        let removed = RemovedGames::latest(storage);
        let save = (session.get(TAB_KEY).and_then(|text| Save::from_json(&text).ok()))
            .filter(|own| !removed.include(own))
            .or_else(|| saves.latest())
            .unwrap_or_else(|| Save::new(first_game(rng), rng));
        let mut open = OpenGame {
            saves,
            removed,
            ended: RemovedGames::ended(storage),
            restarted: RemovedGames::restarted(storage),
            session,
            save,
            writer: None,
            fork: None,
            abandoned: None,
            is_removed: false,
            wall_ms,
        };
        open.mark_as_latest(rng);
        open
    }

    pub(crate) fn begin_step(&mut self, wall_ms: u64, played_ms: u64) {
        self.saves.begin_step();
        self.wall_ms = wall_ms;
        self.save.clock_ms = self.save.clock_ms.saturating_add(played_ms);
    }

    /// The unfinished games that began as this one does: the open one, and then the latest first.
    pub(crate) fn under_way(&self, game: &Game) -> Vec<Save> {
        let recent = self.recent().saves;
        let saves = std::iter::once(&self.save).chain(recent.iter().map(Arc::as_ref));
        let goes_on_from_it = |save: &&Save| {
            is_under_way(save)
                && save.game.start() == game.start()
                && save.game.moves().starts_with(game.moves())
        };
        saves.filter(goes_on_from_it).cloned().collect()
    }

    /// Like the clock, an aid makes no new revision: every tab on the game may note the same one.
    pub(crate) fn note_aid(&mut self, aid: Aid, rng: &mut dyn Rng) {
        self.save.game.note_aid(aid);
        self.flush(rng);
    }

    /// Runs an action, and saves the game if the action says that it changed it.
    pub(crate) fn act(
        &mut self,
        action: &mut dyn FnMut(&mut Game) -> bool,
        rng: &mut dyn Rng,
    ) -> bool {
        let has_changed = action(&mut self.save.game);
        if has_changed {
            let parent = self.saves.key_of(&self.save);
            if self.write_revision(rng) {
                self.saves.remove_key(&parent);
            }
            if self.saves.has_other_copies(&self.save) {
                self.catch_up();
            }
        }
        has_changed
    }

    /// Follows another tab that has carried this game on, and notices one that has forked it.
    /// Returns whether the saved games include this one as it now stands.
    pub(crate) fn catch_up(&mut self) -> bool {
        let copies = self.saves.copies(self.save.id);
        self.saves.remove_replaced(&copies);
        let own = copies.saves.iter().find(|copy| replaces(copy, &self.save));
        if let Some(copy) = own {
            let aids = self.save.game.aids().chain(copy.game.aids());
            if copy.lineage == self.save.lineage {
                self.save.clock_ms = self.save.clock_ms.max(copy.clock_ms);
            } else {
                self.take_up(Save::clone(copy));
            }
            for aid in aids {
                self.save.game.note_aid(aid);
            }
        }
        self.fork = copies.saves.iter().find(|copy| !replaces(&self.save, copy)).cloned();
        self.abandoned = self.find_abandoned();
        self.is_removed = own.is_none() && self.removed.include(&self.save);
        own.is_some()
    }

    /// Stores the clock. Time alone makes no new revision, or every idle tab would fork its game.
    pub(crate) fn flush(&mut self, rng: &mut dyn Rng) {
        if self.catch_up() {
            self.saves.put(&self.save);
        } else if is_under_way(&self.save) && !self.is_removed {
            // Its save was cleared or damaged while it was open here.
            self.write_revision(rng);
        } else {
            self.saves.retry();
        }
        // A reload would store a game that is held back, and forget the board that it waits for.
        if !self.saves.is_held_back(&self.save) {
            // Without it, a reload falls back to the game last played.
            let _ = self.session.set(TAB_KEY, &self.save.to_json());
        }
    }

    /// Opens another game. The one that was open stays saved if it is under way.
    pub(crate) fn resume(&mut self, mut save: Save, rng: &mut dyn Rng) {
        self.flush(rng);
        save.played_at = self.save.played_at;
        self.take_up(save);
        self.mark_as_latest(rng);
    }

    /// Opens `game` as the next attempt of a series, with what the coach has shown of the last.
    pub(crate) fn start_over(&mut self, earlier: &Save, mut game: Game, rng: &mut dyn Rng) {
        for aid in earlier.game.restarted().aids() {
            game.note_aid(aid);
        }
        let mut save = Save::new(game, rng);
        // Before any move there has been no attempt.
        if earlier.game.total() > 0 || earlier.id != earlier.series {
            save.series = earlier.series;
            self.restarted.add(&[Arc::new(earlier.clone())]);
        }
        self.resume(save, rng);
    }

    /// Adds the games that are not saved here, nor gone beyond, and returns how many of them are
    /// under way. The latest takes the place of an open game that has no move.
    pub(crate) fn restore(&mut self, saves: &[Save], rng: &mut dyn Rng) -> usize {
        let known = self.saves.all().saves;
        let all: Vec<&Save> = known.iter().map(Arc::as_ref).chain(saves).collect();
        let mut by_id: HashMap<Id, Vec<usize>> = HashMap::new();
        let mut added: Vec<&Save> = Vec::new();
        for (index, &save) in all.iter().enumerate() {
            let copies = by_id.entry(save.id).or_default();
            let is_known =
                index < known.len() || copies.iter().any(|&copy| replaces(all[copy], save));
            let has_ended = || is_under_way(save) && self.ended.include(save);
            if !is_known && !has_ended() {
                added.push(save);
            }
            copies.push(index);
        }
        self.saves.put_all(&added);
        added.retain(|save| is_under_way(save));
        match added.iter().max_by_key(|save| save.played_at) {
            Some(&latest) if self.save.game.total() == 0 => self.resume(latest.clone(), rng),
            _ => self.mark_as_latest(rng),
        }
        added.len()
    }

    /// Stores another device's copy behind the open game, whatever that device's clock said.
    pub(crate) fn receive(&mut self, mut save: Save) {
        save.played_at = save.played_at.min(self.save.played_at.saturating_sub(1));
        match self.successor(&save) {
            Some(own) if own.lineage != save.lineage => return,
            Some(own) => {
                save.clock_ms = save.clock_ms.max(own.clock_ms);
                save.played_at = own.played_at;
                for aid in own.game.aids() {
                    save.game.note_aid(aid);
                }
            }
            None => {}
        }
        self.saves.put(&save);
        self.saves.remove_replaced(&self.saves.copies(save.id));
        self.catch_up();
    }

    /// The chosen copy replaces both, so every tab follows it. The other becomes a game of its own,
    /// whose id is returned.
    pub(crate) fn settle_fork(&mut self, takes_other: bool, rng: &mut dyn Rng) -> Option<Id> {
        let mut other = Arc::unwrap_or_clone(self.fork.take()?);
        if takes_other {
            std::mem::swap(&mut self.save, &mut other);
        }
        let id = self.set_aside(other.clone(), rng);
        self.save.lineage.merge(&other.lineage, *self.writer.insert(Id::random(rng)));
        self.saves.keep_until_stored(other, id);
        self.write_revision(rng);
        self.catch_up();
        Some(id)
    }

    /// Stores a copy as a game of its own, and returns its new id.
    pub(crate) fn set_aside(&mut self, mut save: Save, rng: &mut dyn Rng) -> Id {
        save.id = Id::random(rng);
        save.lineage = Lineage::new(Id::random(rng));
        save.played_at = save.played_at.min(self.save.played_at);
        self.saves.put(&save);
        save.id
    }

    pub(crate) fn remove(&mut self, saves: &[Arc<Save>]) {
        self.saves.remove(saves, &self.saves.all());
        self.removed.add(saves);
        self.saves.retry();
        self.catch_up();
    }

    /// The attempts that it was restarted from go with it.
    pub(crate) fn give_up(&mut self, save: Save) {
        let mut saves = self.recent().saves;
        saves.retain(|other| other.series == save.series && self.restarted.include(other));
        saves.push(Arc::new(save));
        self.remove(&saves);
        self.ended.add(&saves);
    }

    /// As a new revision, which neither the list of removed games nor an account takes for the removed one.
    pub(crate) fn put_back(&mut self, mut save: Save, rng: &mut dyn Rng) {
        if self.successor(&save).is_none() {
            save.lineage.advance(Id::random(rng));
            self.saves.put(&save);
            self.catch_up();
        }
    }

    pub(crate) fn restore_unreadable(&mut self, name: &str, text: &str) {
        self.saves.add_text(name, text);
    }

    pub(crate) fn remove_unreadable(&mut self, key: &str) {
        self.saves.remove_key(key);
        self.saves.retry();
    }

    fn find_abandoned(&self) -> Option<Arc<Save>> {
        let is_restart = self.save.game.total() == 0 && self.save.id != self.save.series;
        if !is_restart {
            return None;
        }
        self.saves
            .all()
            .saves
            .into_iter()
            .find(|save| save.series == self.save.series && save.game.total() > 0)
    }

    fn take_up(&mut self, save: Save) {
        self.save = save;
        self.writer = None;
    }

    /// Makes the open game the one last played, and clears away those that are done with.
    fn mark_as_latest(&mut self, rng: &mut dyn Rng) {
        let all = self.saves.all();
        let others = || all.saves.iter().filter(|save| save.id != self.save.id);
        let unplayed = others().filter(|save| save.game.total() == 0);
        let old_wins = others().filter(|save| save.game.position().is_won()).skip(WON_GAMES_KEPT);
        let done_with: Vec<_> = unplayed.chain(old_wins).cloned().collect();
        self.saves.remove_replaced(&all);
        self.saves.remove(&done_with, &all);
        self.ended.add(&done_with);

        if self.catch_up() {
            self.touch();
        } else {
            // A new key, since the old one may hold damaged text that must stay untouched.
            self.write_revision(rng);
        }
        self.flush(rng);
    }

    fn write_revision(&mut self, rng: &mut dyn Rng) -> bool {
        self.save.lineage.advance(*self.writer.get_or_insert_with(|| Id::random(rng)));
        self.touch();
        self.saves.put(&self.save)
    }

    /// Keeps games in the order of play even if the device's clock is set back.
    fn touch(&mut self) {
        self.save.played_at = self.wall_ms.max(self.save.played_at.saturating_add(1));
    }
}
