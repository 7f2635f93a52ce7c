//! The page's state, and every action that changes it.

mod actions;
mod coaching;
mod errands;
mod games;
mod show;

use std::ops::{Deref, DerefMut};

use freecell_engine::{Game, Hand, Move, Standing};
use leptos::prelude::*;

use crate::board::Scene;
use crate::dialogs::Dialog;
use crate::platform::storage::Area;
use crate::platform::{self, page, time};
use crate::saves::Tab;
use crate::settings::Settings;

use coaching::Coaching;
pub use coaching::Lamp;
pub use errands::Errand;
pub use games::GAMES_KEPT_BY_TRIM;

/// The one signal that the views read and the controls write.
#[derive(Clone, Copy)]
pub struct Play(RwSignal<State>);

impl Play {
    pub fn start() -> Play {
        Play(RwSignal::new(State::start()))
    }

    pub fn read(self) -> impl Deref<Target = State> {
        self.0.read()
    }

    pub fn write(&self) -> impl DerefMut<Target = State> {
        Writing(self.0.write())
    }

    /// An event handler that opens a dialog.
    pub fn opener(self, dialog: Dialog) -> impl Fn() + 'static {
        move || self.write().show(Some(dialog.clone()))
    }

    /// An event handler that runs an action.
    pub fn action(self, action: fn(&mut State)) -> impl Fn() + 'static {
        move || action(&mut self.write())
    }
}

/// Consults the coach at the end of every change, so that no way of making one can leave it behind.
struct Writing<G: DerefMut<Target = State>>(G);

impl<G: DerefMut<Target = State>> Deref for Writing<G> {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

impl<G: DerefMut<Target = State>> DerefMut for Writing<G> {
    fn deref_mut(&mut self) -> &mut State {
        &mut self.0
    }
}

impl<G: DerefMut<Target = State>> Drop for Writing<G> {
    fn drop(&mut self) {
        self.consult();
    }
}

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

pub struct State {
    pub settings: Settings,
    tab: Tab<Area>,
    standing: Standing,
    coaching: Coaching,
    hand: Option<Hand>,
    remark: Option<Remark>,
    alerts: Vec<Alert>,
    dialog: Option<Dialog>,
    /// The moves of the last action, for the board to play out in order.
    just_played: Vec<Move>,
    is_hidden: bool,
    /// While the clock runs, the moment up to which its time has been added to the save.
    counted_until: Option<u64>,
    has_offered_to_trim: bool,
}

impl State {
    fn start() -> State {
        let settings = Settings::load();
        let mut is_first_visit = false;
        let rng = Box::new(platform::rng());
        let tab = Tab::start(Area::Local, Area::Session, rng, time::wall_clock, || {
            is_first_visit = true;
            games::first_game(settings)
        });
        let mut state = State {
            settings,
            standing: tab.save().game.position().standing(),
            coaching: Coaching::new(&tab.save().game),
            tab,
            hand: None,
            remark: None,
            alerts: Vec::new(),
            dialog: None,
            just_played: Vec::new(),
            is_hidden: page::is_hidden(),
            counted_until: None,
            has_offered_to_trim: false,
        };
        state.update(&mut |_| {});
        state.report_unreadable();
        if let Some(fragment) = page::take_link() {
            state.open_link(&fragment);
        }
        state.remark = is_first_visit.then_some(Remark::Tip);
        state
    }

    pub fn tab(&self) -> &Tab<Area> {
        &self.tab
    }

    pub fn game(&self) -> &Game {
        &self.tab.save().game
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn is_holding(&self) -> bool {
        self.hand.is_some()
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn alerts(&self) -> &[Alert] {
        &self.alerts
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            position: *self.game().position(),
            hand: self.hand,
            hint: self.hint().map(|advice| advice.chosen),
            just_played: self.just_played.clone(),
        }
    }

    pub fn clock_ms(&self) -> u64 {
        self.tab.save().clock_ms.saturating_add(self.uncounted_ms(time::steady_clock()))
    }

    pub fn show(&mut self, dialog: Option<Dialog>) {
        self.hand = None;
        self.dialog = dialog;
        self.update(&mut Tab::pause);
    }

    pub fn close_dialog(&mut self) {
        self.show(None);
    }

    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.update(&mut Tab::pause);
    }

    /// Takes up what other tabs have stored.
    pub fn catch_up(&mut self) {
        self.settings.reload();
        self.update(&mut |tab| {
            tab.catch_up();
        });
    }

    fn is_paused(&self) -> bool {
        self.is_hidden || self.dialog.is_some()
    }

    fn uncounted_ms(&self, now: u64) -> u64 {
        self.counted_until.map_or(0, |until| now.saturating_sub(until))
    }

    /// Every change to the game goes through here, so that the clock and the hand stay true.
    fn update(&mut self, change: &mut dyn FnMut(&mut Tab<Area>)) {
        let now = time::steady_clock();
        self.tab.add_time(self.uncounted_ms(now));
        let before = self.tab.save().lineage.revision();
        change(&mut self.tab);
        if self.tab.save().lineage.revision() != before {
            self.standing = self.game().position().standing();
            self.coaching.follow(&self.tab.save().game, self.standing);
            self.hand = None;
            self.remark = None;
            self.just_played.clear();
        }
        let is_running = self.game().total() > 0 && !self.is_paused() && !self.standing.is_over();
        self.counted_until = is_running.then_some(now);
    }
}
