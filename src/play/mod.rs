//! The page's state, and every action that changes it.

mod actions;
mod coaching;
mod elsewhere;
mod errands;
mod games;
mod keyboard;
mod records;
mod show;
mod visits;
mod voice;

use std::ops::{Deref, DerefMut};

use freecell_engine::{Game, Hand, Id, Move, Pile, Standing};
use leptos::prelude::*;

use crate::board::{Scene, Spot};
use crate::dialogs::Dialog;
use crate::keys::Prefix;
use crate::platform::storage::Area;
use crate::platform::{self, page, time};
use crate::saves::Tab;
use crate::settings::{Setting, Settings};
use crate::{speech, wording};

use coaching::Coaching;
pub use coaching::Lamp;
pub use elsewhere::{Eraser, Left, Offer, Rival};
pub use errands::Errand;
pub use games::{GAMES_KEPT_BY_TRIM, Parting};
use records::Records;
pub use records::Summary;
pub use visits::{Clock, Visit};
use voice::Voice;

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
    AtTable,
    SignedOut,
}

pub struct State {
    pub settings: Settings,
    tab: Tab<Area>,
    visit: Option<Visit>,
    /// The player's own game, while `tab` holds that of a visit.
    own_tab: Option<Tab<Area>>,
    /// The table that a link has named, until the tables take it up.
    pub invitation: Option<String>,
    /// The account's checkpoint, while the player is to choose between it and the open game.
    pub offer: Option<Offer>,
    /// Until the account has noted it.
    pub left: Option<Left>,
    /// Set while the statistics are kept in an account.
    pub shared_eraser: Option<Eraser>,
    /// The game that the page opened with, before any link.
    pub resumed: Id,
    standing: Standing,
    coaching: Coaching,
    records: Records,
    voice: Voice,
    hand: Option<Hand>,
    cursor: Spot,
    prefix: Prefix,
    /// Whether any key has been pressed.
    has_keyboard: bool,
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
            cursor: Spot::top(tab.save().game.position(), Pile::Column(0)),
            resumed: tab.save().id,
            tab,
            offer: None,
            left: None,
            shared_eraser: None,
            visit: None,
            own_tab: None,
            invitation: None,
            records: Records::default(),
            voice: Voice::default(),
            prefix: Prefix::None,
            has_keyboard: false,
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
            cursor: Some(self.cursor),
            is_left_handed: self.settings.is_on(Setting::LeftHanded),
            is_one_tap: self.settings.is_on(Setting::OneTap),
        }
    }

    pub fn shows_clock(&self) -> bool {
        !self.settings.is_on(Setting::HideClock)
            && self.visit().is_none_or(|visit| visit.clock != Clock::None)
    }

    pub fn clock_ms(&self) -> u64 {
        if let Some(visit) = self.visit() {
            return visit.clock.elapsed_ms();
        }
        self.tab.save().clock_ms.saturating_add(self.uncounted_ms(time::steady_clock()))
    }

    pub fn show(&mut self, dialog: Option<Dialog>) {
        if dialog.as_ref().is_some_and(Dialog::needs_own_game) && self.is_barred_by_visit() {
            return;
        }
        self.hand = None;
        self.records.summary = None;
        if dialog == Some(Dialog::Statistics) {
            self.read_ledger();
        }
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
        self.change_own_tab(&mut |tab| _ = tab.catch_up());
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    pub fn is_paused(&self) -> bool {
        self.is_hidden || self.dialog.is_some()
    }

    fn uncounted_ms(&self, now: u64) -> u64 {
        self.counted_until.map_or(0, |until| now.saturating_sub(until))
    }

    /// Every change to the game goes through here, so that the clock and the hand stay true.
    fn update(&mut self, change: &mut dyn FnMut(&mut Tab<Area>)) {
        let now = time::steady_clock();
        self.tab.add_time(self.uncounted_ms(now));
        let save = self.tab.save();
        let (id, revision, before) = (save.id, save.lineage.revision(), *save.game.position());
        change(&mut self.tab);
        if self.tab.save().lineage.revision() != revision {
            let position = *self.game().position();
            self.standing = position.standing();
            self.coaching.follow(&self.tab.save().game, self.standing);
            (self.hand, self.prefix) = (None, Prefix::None);
            self.cursor = Spot::top(&position, self.cursor.pile);
            self.remark = None;
            self.just_played.clear();
            self.say(if self.tab.save().id == id {
                speech::changes(&before, &position)
            } else {
                let moves = wording::count(self.game().total() as usize, "move");
                format!("{}, {moves}.", wording::game_title(self.game()))
            });
        }
        let is_running = self.game().total() > 0 && !self.is_paused() && !self.standing.is_over();
        self.counted_until = is_running.then_some(now);
    }
}
