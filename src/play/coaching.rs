//! Keeps the coach at the work that the page needs, and the game playable without it.

use freecell_coach::{Advice, Coach, Light, Needs};
use freecell_engine::{Aid, Game, Standing};

use super::State;
use super::errands::Errand;
use super::show::Show;
use crate::dialogs::Dialog;
use crate::platform::worker;
use crate::settings::{LightMode, Setting};

/// A worker that is killed says nothing. One that lives reports several times a second.
const SECONDS_TO_REPLY: u8 = 10;
const SECONDS_TO_LOAD: u8 = 60;

#[derive(Clone, Copy, PartialEq)]
enum Worker {
    Loading,
    Running,
    Failed,
}

/// What the status line's light shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Lamp {
    Off,
    Unasked,
    Unavailable,
    Lit(Light),
}

pub struct Coaching {
    pub(super) coach: Coach,
    worker: Worker,
    silent_seconds: u8,
    /// Whether the player has asked about this position.
    pub(super) is_asked: bool,
    pub(super) errand: Option<Errand>,
    pub(super) hint: Option<Advice>,
    pub(super) show: Option<Show>,
}

impl Coaching {
    pub fn new(game: &Game) -> Coaching {
        Coaching {
            coach: Coach::new(game),
            worker: Worker::Loading,
            silent_seconds: 0,
            is_asked: false,
            errand: None,
            hint: None,
            show: None,
        }
    }

    /// Nothing that was asked about one position carries over to the next.
    pub fn follow(&mut self, game: &Game, standing: Standing) {
        self.coach.follow(game, standing);
        self.is_asked = false;
        self.dismiss();
    }

    pub fn dismiss(&mut self) {
        (self.errand, self.hint, self.show) = (None, None, None);
    }
}

impl State {
    pub fn coach(&self) -> &Coach {
        &self.coaching.coach
    }

    pub fn is_coach_available(&self) -> bool {
        self.coaching.worker != Worker::Failed
    }

    pub fn lamp(&self) -> Lamp {
        match self.settings.light() {
            _ if self.visit.is_some() => Lamp::Off,
            LightMode::Never => Lamp::Off,
            _ if !self.is_coach_available() => Lamp::Unavailable,
            _ if self.has_told() => Lamp::Lit(self.coach().light()),
            _ => Lamp::Unasked,
        }
    }

    /// Whether the player knows that the game cannot be won from here.
    pub fn is_known_lost(&self) -> bool {
        self.wants_light() && self.coach().light().is_lost()
    }

    pub fn offers_rewind(&self) -> bool {
        self.wants_light() && self.coach().light() == Light::NoLongerWinnable
    }

    pub fn ask_for_light(&mut self) {
        self.coaching.is_asked = true;
        self.wake_coach();
    }

    /// Gives a worker that has failed another try.
    pub fn wake_coach(&mut self) {
        if !self.is_coach_available() {
            self.coaching.worker = Worker::Loading;
            self.remark = None;
        }
    }

    pub fn hear_worker(&mut self, reply: &str) {
        (self.coaching.worker, self.coaching.silent_seconds) = (Worker::Running, 0);
        self.coaching.coach.receive(&self.tab.save().game, reply);
    }

    pub fn lose_worker(&mut self) {
        worker::stop();
        (self.coaching.worker, self.coaching.silent_seconds) = (Worker::Failed, 0);
        self.coaching.coach.hang_up();
    }

    /// Counts ticks instead of reading a clock, which jumps when the device sleeps.
    pub fn count_silent_second(&mut self) {
        self.coaching.silent_seconds += 1;
        let is_loading = self.coaching.worker == Worker::Loading;
        if self.coaching.silent_seconds
            > if is_loading { SECONDS_TO_LOAD } else { SECONDS_TO_REPLY }
        {
            self.lose_worker();
        }
    }

    /// Runs after every change to the state.
    pub(super) fn consult(&mut self) {
        if !self.is_paused() {
            self.run_errand();
            self.carry_on_show();
        }
        if self.has_told() && self.standing == Standing::Open && self.coach().light().is_lost() {
            self.note_aid(Aid::Warning);
        }
        let has_seen_review = self.is_reviewing() && {
            let review = self.coach().review();
            (0..review.moments.len()).any(|index| review.better_move(index).is_some())
        };
        if self.coaching.hint.is_some() || has_seen_review {
            self.note_aid(Aid::Hint);
        }
        self.record_ratings();
        self.tell_verdict();
        if self.is_coach_available() {
            let unrated = self.records.unrated.last().filter(|_| !self.is_hidden);
            let needs = Needs { rating: unrated.map(|(_, start)| start.as_str()), ..self.needs() };
            let request = self.coaching.coach.next_request(&self.tab.save().game, &needs);
            if request.is_some_and(|request| !worker::post(&request)) {
                self.lose_worker();
                self.consult();
            }
        }
    }

    fn needs(&self) -> Needs<'static> {
        if self.is_hidden || self.visit.is_some() {
            return Needs::default();
        }
        let errand = self.coaching.errand;
        Needs {
            deal: errand.and_then(Errand::wish),
            light: self.wants_light(),
            advice: (errand == Some(Errand::Hint))
                .then_some(self.settings.is_on(Setting::AutoSafe)),
            par: self.standing.is_over() || self.is_reviewing(),
            review: self.is_reviewing(),
            grade: self.game().deal().is_some(),
            rating: None,
        }
    }

    fn has_told(&self) -> bool {
        self.settings.light() == LightMode::Always || self.coaching.is_asked
    }

    /// A dead end gives itself away, so Rewind is offered there whatever the setting.
    fn wants_light(&self) -> bool {
        self.visit.is_none() && (self.has_told() || self.standing != Standing::Open)
    }

    fn is_reviewing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Review))
    }

    /// What the coach shows after a win takes nothing from it.
    fn note_aid(&mut self, aid: Aid) {
        if self.standing != Standing::Won && !self.game().aids().any(|noted| noted == aid) {
            self.update(&mut |tab| tab.note_aid(aid));
        }
    }
}
