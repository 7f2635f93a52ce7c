//! A browser in memory.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use freecell_coach::Desk;
use freecell_engine::{Game, Save};
use rand_pcg::Pcg32;

use crate::{
    Command, CopiedItem, CopiedStore, Dialog, Effect, Event, Intent, Now, Play, Storage, Store,
    StoreError,
};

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

pub struct Browser {
    pub local: Arc<Memory>,
    /// One serves all tabs, since each hears of the others' changes.
    copied: Arc<CopiedStore>,
    /// The local store as it was last written to disk.
    on_disk: Mutex<BTreeMap<String, String>>,
    second_copy: Mutex<BTreeMap<String, CopiedItem>>,
    pages_opened: AtomicU64,
}

impl Default for Browser {
    fn default() -> Browser {
        Browser::numbered(0)
    }
}

impl Browser {
    /// Its tabs draw other random numbers than those of any other.
    pub fn numbered(number: u64) -> Browser {
        let local = Arc::new(Memory::default());
        Browser {
            copied: Arc::new(CopiedStore::new(local.clone(), || ())),
            local,
            on_disk: Mutex::default(),
            second_copy: Mutex::default(),
            pages_opened: AtomicU64::new(number << 32),
        }
    }

    pub fn open(&self) -> Tab {
        self.load(Arc::default())
    }

    /// A tab with ms1 open.
    pub fn open_ms1(&self) -> Tab {
        let mut tab = self.open();
        tab.deal("ms1");
        tab
    }

    pub fn reload(&self, tab: &mut Tab) {
        tab.send(Event::Hidden);
        *tab = self.load(tab.session.clone());
    }

    /// As a browser does with localStorage about once a minute.
    pub fn write_to_disk(&self) {
        self.on_disk.lock().unwrap().clone_from(&self.local.items.lock().unwrap());
    }

    /// As the page does within a second of any change, and when it is hidden.
    pub fn write_second_copy(&self) {
        let batch = self.copied.take_batch(0).into_iter();
        self.second_copy.lock().unwrap().extend(batch.map(|item| (item.key.clone(), item)));
    }

    /// Loses what was not written to disk. Its tabs must not be used again.
    pub fn kill(&self) {
        self.copied.take_batch(0);
        self.local.items.lock().unwrap().clone_from(&self.on_disk.lock().unwrap());
    }

    /// Loads the page in a tab that has this storage of its own.
    pub fn load(&self, session: Arc<Memory>) -> Tab {
        let rng = Pcg32::new(self.pages_opened.fetch_add(1, Ordering::Relaxed), 1);
        // The wall clock stands still, since nothing may depend on it.
        let now = Now { wall_ms: 1_000, steady_ms: 0 };
        self.copied.recover(self.second_copy.lock().unwrap().values().cloned().collect());
        let play =
            Play::new(Storage::new(self.copied.clone(), session.clone()), Box::new(rng), now);
        let mut tab = Tab { play, now, session, effects: Vec::new() };
        tab.send(Event::Shown);
        tab
    }
}

pub struct Tab {
    pub play: Play,
    pub now: Now,
    pub session: Arc<Memory>,
    /// Those that nothing has carried out yet.
    pub effects: Vec<Effect>,
}

impl Deref for Tab {
    type Target = Play;

    fn deref(&self) -> &Play {
        &self.play
    }
}

impl Tab {
    pub fn send(&mut self, event: Event) {
        let effects = self.play.step(event, self.now);
        self.effects.extend(effects);
    }

    pub fn run(&mut self, command: Command) {
        self.send(Event::Command(command));
    }

    /// Opens a link without its `#deal=`, as a new attempt if the deal is under way.
    pub fn deal(&mut self, link: &str) {
        self.send(Event::Link(format!("deal={link}")));
        if let Some(Dialog::Resume(games)) = self.dialog() {
            self.run(Command::StartOver(games.clone()));
        }
    }

    pub fn play(&mut self, moves: &str) {
        for word in moves.split(' ') {
            let (chosen, total) = (self.game().position().parse_move(word), self.game().total());
            self.run(Command::Board(Intent::Play(Ok(chosen.unwrap()))));
            assert!(self.game().total() > total, "{word} was not played");
        }
    }

    /// Answers the coach's requests until there are none.
    pub fn answer_coach(&mut self) {
        let mut desk = Desk::default();
        loop {
            for effect in self.effects.extract_if(.., |each| matches!(each, Effect::AskCoach(_))) {
                if let Effect::AskCoach(request) = effect {
                    desk.ask(&request);
                }
            }
            match desk.work() {
                Some(reply) => self.send(Event::CoachReplied(reply)),
                None if desk.is_busy() => {}
                None => return,
            }
        }
    }

    /// The player's own game, and then their recent ones.
    pub fn boards(&self) -> Vec<String> {
        let recent = self.own().recent().saves;
        let saves = std::iter::once(self.own().save()).chain(recent.iter().map(Arc::as_ref));
        saves.map(|save: &Save| summary(&save.game)).collect()
    }
}

/// Such as "ms1 1a 2b".
pub fn summary(game: &Game) -> String {
    let deal = game.deal().map(|deal| deal.to_string()).unwrap_or_default();
    game.moves().iter().fold(deal, |text, played| format!("{text} {played}"))
}
