//! The game that one tab has open, kept in step with the shelf.

use freecell_engine::{Aid, Game, Id, Lineage, Save};
use rand::Rng;

use super::shelf::{Contents, Shelf, key_of};
use super::{Store, StoreError};

/// In the tab's own storage, so that a reload returns to this tab's game and not the latest one.
pub const OWN_GAME: &str = "freecell:tab";

/// Won games stay for a while, so that a stale copy in a sleeping tab cannot bring one back.
const WON_GAMES_KEPT: usize = 20;

pub struct Tab<S> {
    shelf: Shelf<S>,
    session: S,
    rng: Box<dyn Rng + Send + Sync>,
    now: fn() -> u64,
    save: Save,
    writer: Id,
    /// A copy of the open game that moved on separately.
    rival: Option<Save>,
}

/// Whether a game belongs among the recent games.
pub fn is_under_way(save: &Save) -> bool {
    save.game.total() > 0 && !save.game.position().is_won()
}

impl<S: Store> Tab<S> {
    /// Resumes this tab's game, else the one last played. Otherwise opens `first_game`.
    pub fn start(
        local: S,
        session: S,
        mut rng: Box<dyn Rng + Send + Sync>,
        now: fn() -> u64,
        first_game: impl FnOnce() -> Game,
    ) -> Self {
        let shelf = Shelf::new(local);
        let save = (session.get(OWN_GAME).and_then(|text| Save::from_json(&text).ok()))
            .or_else(|| shelf.contents().saves.into_iter().next())
            .unwrap_or_else(|| Save::new(first_game(), &mut rng));
        let writer = Id::random(&mut rng);
        let mut tab = Tab { shelf, session, rng, now, save, writer, rival: None };
        tab.settle_in();
        tab
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn rival(&self) -> Option<&Save> {
        self.rival.as_ref()
    }

    pub fn trouble(&self) -> Option<StoreError> {
        self.shelf.trouble()
    }

    /// The unfinished games other than the open one, and the saves that cannot be opened.
    pub fn recent(&self) -> Contents {
        let mut contents = self.shelf.contents();
        contents.saves.retain(|save| is_under_way(save) && !self.is_open(save));
        contents
    }

    /// The latest unfinished game that began as this one does, the open one included.
    pub fn under_way(&self, game: &Game) -> Option<Save> {
        std::iter::once(self.save.clone()).chain(self.recent().saves).find(|save| {
            is_under_way(save)
                && save.game.start() == game.start()
                && save.game.moves().starts_with(game.moves())
        })
    }

    pub fn add_time(&mut self, milliseconds: u64) {
        self.save.clock_ms = self.save.clock_ms.saturating_add(milliseconds);
    }

    /// Like the clock, an aid makes no new revision: every tab on the game may note the same one.
    pub fn note_aid(&mut self, aid: Aid) {
        self.save.game.note_aid(aid);
        self.pause();
    }

    /// Runs an action, and saves the game if the action says that it changed it.
    pub fn act(&mut self, action: &mut dyn FnMut(&mut Game) -> bool) -> bool {
        let has_changed = action(&mut self.save.game);
        if has_changed {
            let parent = key_of(&self.save);
            if self.write_revision() {
                self.shelf.remove_key(&parent);
            }
            if self.shelf.has_other_copies(&self.save) {
                self.catch_up();
            }
        }
        has_changed
    }

    /// Follows another tab that has carried this game on, and notices one that has forked it.
    /// Returns whether the shelf holds the game as it now stands.
    pub fn catch_up(&mut self) -> bool {
        let mut copies = self.shelf.copies(self.save.id);
        let own = copies.iter().position(|copy| copy.lineage.includes(&self.save.lineage));
        if let Some(copy) = own.map(|index| copies.remove(index)) {
            let aids = self.save.game.aids().chain(copy.game.aids());
            if copy.lineage == self.save.lineage {
                self.save.clock_ms = self.save.clock_ms.max(copy.clock_ms);
            } else {
                self.take_up(copy);
            }
            aids.for_each(|aid| self.save.game.note_aid(aid));
        }
        self.rival = copies.into_iter().find(|copy| !self.is_open(copy));
        own.is_some()
    }

    /// Stores the clock. Time alone makes no new revision, or every idle tab would fork its game.
    pub fn pause(&mut self) {
        if self.catch_up() {
            self.shelf.put(&self.save);
        } else if is_under_way(&self.save) {
            // Its save was removed or damaged while it was open here.
            self.write_revision();
        }
        // Without it, a reload falls back to the game last played.
        let _ = self.session.set(OWN_GAME, &self.save.to_json());
    }

    pub fn deal(&mut self, game: Game) {
        let save = Save::new(game, &mut self.rng);
        self.resume(save);
    }

    pub fn restart(&mut self) {
        let earlier = self.save.clone();
        self.start_over(&earlier, earlier.game.restarted());
    }

    /// Opens `game` as the next attempt of a series, with what the coach has shown of the last.
    pub fn start_over(&mut self, earlier: &Save, mut game: Game) {
        earlier.game.restarted().aids().for_each(|aid| game.note_aid(aid));
        let mut save = Save::new(game, &mut self.rng);
        // Before any move there has been no attempt.
        if earlier.game.total() > 0 || earlier.id != earlier.series {
            save.series = earlier.series;
        }
        self.resume(save);
    }

    /// Every game with a move in it, the open one included.
    pub fn played(&self) -> Vec<Save> {
        let mut saves = self.shelf.contents().saves;
        saves.retain(|save| save.game.total() > 0);
        saves
    }

    /// Adds the games that the shelf has not got or gone beyond, and returns how many of them are
    /// under way. The latest takes the place of an open game that has no move.
    pub fn restore(&mut self, saves: &[Save]) -> usize {
        let mut added: Vec<&Save> = Vec::new();
        for save in saves {
            if self.successor(save).is_none() {
                self.shelf.put(save);
                added.extend(Some(save).filter(|save| is_under_way(save)));
            }
        }
        match added.iter().max_by_key(|save| save.played_at) {
            Some(&latest) if self.save.game.total() == 0 => self.resume(latest.clone()),
            _ => self.settle_in(),
        }
        added.len()
    }

    /// The latest copies of a game on the shelf: several if it has forked.
    pub fn copies(&self, id: Id) -> Vec<Save> {
        self.shelf.copies(id)
    }

    /// The shelf's copy of `save`, or the one that descends from it.
    pub fn successor(&self, save: &Save) -> Option<Save> {
        self.copies(save.id).into_iter().find(|own| own.lineage.includes(&save.lineage))
    }

    /// Shelves another device's copy behind the open game, whatever that device's clock said.
    pub fn receive(&mut self, mut save: Save) {
        save.played_at = save.played_at.min(self.save.played_at.saturating_sub(1));
        match self.successor(&save) {
            Some(own) if own.lineage != save.lineage => return,
            Some(own) => {
                (save.clock_ms, save.played_at) = (save.clock_ms.max(own.clock_ms), own.played_at);
                own.game.aids().for_each(|aid| save.game.note_aid(aid));
            }
            None => {}
        }
        self.shelf.put(&save);
        self.catch_up();
    }

    /// Opens another game. The one that was open stays on the shelf if it is under way.
    pub fn resume(&mut self, mut save: Save) {
        self.pause();
        save.played_at = self.save.played_at;
        self.take_up(save);
        self.settle_in();
    }

    /// Settles a fork. The chosen copy replaces both, so every tab follows it; the other becomes
    /// a game of its own, whose id is returned.
    pub fn settle_fork(&mut self, take_rival: bool) -> Option<Id> {
        let mut other = self.rival.take()?;
        if take_rival {
            std::mem::swap(&mut self.save, &mut other);
        }
        let id = self.set_aside(other.clone());
        self.writer = Id::random(&mut self.rng);
        self.save.lineage.merge(&other.lineage, self.writer);
        self.write_revision();
        self.catch_up();
        Some(id)
    }

    /// Shelves a copy as a game of its own, and returns its new id.
    pub fn set_aside(&mut self, mut save: Save) -> Id {
        (save.id, save.lineage) =
            (Id::random(&mut self.rng), Lineage::new(Id::random(&mut self.rng)));
        save.played_at = save.played_at.min(self.save.played_at);
        self.shelf.put(&save);
        save.id
    }

    pub fn discard(&mut self, save: &Save) {
        self.shelf.remove(save);
        self.shelf.retry();
        self.catch_up();
    }

    pub fn discard_unreadable(&mut self, key: &str) {
        self.shelf.remove_key(key);
        self.shelf.retry();
    }

    fn is_open(&self, save: &Save) -> bool {
        save.id == self.save.id && self.save.lineage.includes(&save.lineage)
    }

    fn take_up(&mut self, save: Save) {
        self.save = save;
        self.writer = Id::random(&mut self.rng);
    }

    /// Marks the open game as the one last played, and clears away those that are done with.
    fn settle_in(&mut self) {
        let mut won_games = 0;
        for save in self.shelf.contents().saves.iter().filter(|save| save.id != self.save.id) {
            let is_won = save.game.position().is_won();
            won_games += usize::from(is_won);
            if save.game.total() == 0 || (is_won && won_games > WON_GAMES_KEPT) {
                self.shelf.remove(save);
            }
        }
        if self.catch_up() {
            self.touch();
        } else {
            // A new key, since the old one may hold damaged text that must stay untouched.
            self.write_revision();
        }
        self.pause();
    }

    fn write_revision(&mut self) -> bool {
        self.save.lineage.advance(self.writer);
        self.touch();
        self.shelf.put(&self.save)
    }

    /// Keeps games in the order of play even if the device's clock is set back.
    fn touch(&mut self) {
        self.save.played_at = (self.now)().max(self.save.played_at.saturating_add(1));
    }
}
