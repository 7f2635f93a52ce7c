//! The page's state, and every action that changes it.

mod actions;
mod games;

use freecell_engine::{Game, Hand, Move, Save, Standing};
use leptos::prelude::*;

use crate::board::Scene;
use crate::dialogs::Dialog;
use crate::platform::storage::Area;
use crate::platform::{self, page, time};
use crate::saves::Tab;
use crate::settings::Settings;

/// What the status line says in place of the run limit.
#[derive(Clone, PartialEq)]
pub enum Remark {
    Tip,
    Note(String),
    Refusal(String),
}

/// News that stays above the board until it is dismissed.
#[derive(Clone, PartialEq)]
pub enum Alert {
    BadLink(String),
    Unreadable(String),
    ManyGames(usize),
}

#[derive(Clone, Copy)]
pub struct Play {
    pub settings: Settings,
    pub standing: Memo<Standing>,
    pub hand: RwSignal<Option<Hand>>,
    pub remark: RwSignal<Option<Remark>>,
    pub alerts: RwSignal<Vec<Alert>>,
    pub dialog: RwSignal<Option<Dialog>>,
    tab: RwSignal<Tab<Area>>,
    /// The moves of the last action, for the board to play out in order.
    just_played: StoredValue<Vec<Move>>,
    is_hidden: StoredValue<bool>,
    /// While the clock runs, the moment up to which its time has been added to the save.
    counted_until: StoredValue<Option<u64>>,
    has_offered_to_trim: StoredValue<bool>,
}

impl Play {
    pub fn start() -> Play {
        let settings = Settings::load();
        let mut is_first_visit = false;
        let rng = Box::new(platform::rng());
        let tab = RwSignal::new(Tab::start(Area::Local, Area::Session, rng, time::wall_clock, || {
            is_first_visit = true;
            untrack(|| games::random_game(settings))
        }));
        let play = Play {
            settings,
            standing: Memo::new(move |_| tab.read().save().game.position().standing()),
            hand: RwSignal::new(None),
            remark: RwSignal::new(None),
            alerts: RwSignal::new(Vec::new()),
            dialog: RwSignal::new(None),
            tab,
            just_played: StoredValue::new(Vec::new()),
            is_hidden: StoredValue::new(page::is_hidden()),
            counted_until: StoredValue::new(None),
            has_offered_to_trim: StoredValue::new(false),
        };
        untrack(|| {
            play.report_unreadable();
            if let Some(fragment) = page::take_link() {
                play.open_link(&fragment);
            }
            play.update(&mut |_| {});
        });
        play.remark.set(is_first_visit.then_some(Remark::Tip));
        Effect::new(move || page::set_theme(settings.theme.get()));
        play
    }

    pub fn with_tab<T>(self, read: impl FnOnce(&Tab<Area>) -> T) -> T {
        read(&self.tab.read())
    }

    pub fn with_game<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.with_tab(|tab| read(&tab.save().game))
    }

    pub fn open_save(self) -> Save {
        self.with_tab(|tab| tab.save().clone())
    }

    pub fn scene(self) -> Signal<Scene> {
        Signal::derive(move || Scene {
            position: self.with_game(|game| *game.position()),
            hand: self.hand.get(),
            just_played: self.just_played.get_value(),
        })
    }

    pub fn clock_ms(self) -> u64 {
        self.with_tab(|tab| tab.save().clock_ms).saturating_add(self.uncounted_ms())
    }

    pub fn show(self, dialog: Option<Dialog>) {
        self.hand.set(None);
        self.dialog.set(dialog);
        self.update(&mut Tab::pause);
    }

    pub fn set_hidden(self, is_hidden: bool) {
        self.is_hidden.set_value(is_hidden);
        self.update(&mut Tab::pause);
    }

    /// Takes up what other tabs have stored.
    pub fn catch_up(self) {
        self.settings.reload();
        self.update(&mut |tab| {
            tab.catch_up();
        });
    }

    fn is_paused(self) -> bool {
        self.is_hidden.get_value() || self.dialog.read_untracked().is_some()
    }

    fn uncounted_ms(self) -> u64 {
        self.counted_until.get_value().map_or(0, |until| time::steady_clock().saturating_sub(until))
    }

    /// Every change to the game goes through here, so that the clock and the hand stay true.
    fn update(self, change: &mut dyn FnMut(&mut Tab<Area>)) {
        let now = time::steady_clock();
        let mut tab = self.tab.write();
        tab.add_time(self.counted_until.get_value().map_or(0, |until| now.saturating_sub(until)));
        let before = tab.save().lineage.revision();
        change(&mut tab);
        let has_changed = tab.save().lineage.revision() != before;
        let has_started = tab.save().game.total() > 0;
        drop(tab);

        if has_changed {
            self.hand.set(None);
            self.remark.set(None);
            self.just_played.set_value(Vec::new());
        }
        let is_running = has_started && !self.is_paused() && !self.standing.get_untracked().is_over();
        self.counted_until.set_value(is_running.then_some(now));
    }
}
