//! Keeps the coach at the work that the page needs, and the game playable without it.

use freecell_coach::{Coach, DealCriteria, Grade, Hint, Light, Needs, Reply};
use freecell_engine::{Aid, Deal, Game, Standing};

use super::coach_worker::CoachWorker;
use super::{Play, Playback};
use crate::part::Coaching;
use crate::{Announcement, Dialog, Effect, LightMode, OnLeaving, Remark};

/// What the status line's light shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightState {
    Off,
    Unasked,
    Unavailable,
    Lit(Light),
}

/// What the player has asked of the coach, and waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CoachTask {
    Hint,
    Rewind,
    Deal(DealCriteria, OnLeaving),
}

pub(super) struct CoachState {
    pub findings: Coach,
    pub worker: CoachWorker,
    /// Whether the player has asked about this position.
    is_asked: bool,
    task: Option<CoachTask>,
    hint: Option<Hint>,
    pub playback: Option<Playback>,
}

impl CoachState {
    pub fn new(game: &Game) -> CoachState {
        CoachState {
            findings: Coach::new(game),
            worker: CoachWorker::default(),
            is_asked: false,
            task: None,
            hint: None,
            playback: None,
        }
    }

    pub fn follow(&mut self, game: &Game, standing: Standing) {
        self.findings.follow(game, standing);
        self.is_asked = false;
    }

    pub fn is_seeking_deal(&self) -> bool {
        matches!(self.task, Some(CoachTask::Deal(..)))
    }

    pub fn drop_task(&mut self) {
        self.task = None;
    }

    /// Drops all that was asked about the position. A new deal is still wanted.
    pub fn dismiss(&mut self) {
        if !self.is_seeking_deal() {
            self.task = None;
        }

        self.hint = None;
        self.playback = None;
    }
}

impl Play {
    /// What has been found about the shown game. The coach keeps out of other boards.
    pub fn coach(&self) -> Option<&Coach> {
        self.board.is_own().then_some(&self.coach.findings)
    }

    pub fn is_coach_available(&self) -> bool {
        !self.coach.worker.has_failed()
    }

    /// Whether its worker is still on the way.
    pub fn is_coach_loading(&self) -> bool {
        self.coach.worker.is_loading()
    }

    pub fn coach_task(&self) -> Option<CoachTask> {
        self.coach.task
    }

    pub fn hint(&self) -> Option<Hint> {
        self.coach.hint
    }

    pub fn light(&self) -> LightState {
        match self.coach().filter(|_| self.settings.light != LightMode::Never) {
            None => LightState::Off,
            Some(_) if !self.is_coach_available() => LightState::Unavailable,
            Some(coach) if self.tells_light() => LightState::Lit(coach.light()),
            Some(_) => LightState::Unasked,
        }
    }

    /// Whether the player knows that the game cannot be won from here.
    pub fn is_known_lost(&self) -> bool {
        self.known_light().is_some_and(Light::is_lost)
    }

    /// Whether they know that, or see that no move leads anywhere. An exercise speaks for itself.
    pub fn is_lost(&self) -> bool {
        let is_stuck = matches!(self.standing(), Standing::Lost | Standing::Circling);
        self.board.practice().is_none() && (is_stuck || self.is_known_lost())
    }

    /// Whether leaving a dead end would add a loss to the statistics.
    pub fn would_count_loss(&self) -> bool {
        self.counts() && self.known_light() != Some(Light::NeverWinnable) && !self.was_won_here()
    }

    /// The deal's grade, unless it would mislead a player with too few cells, or tell one who has
    /// not asked that the game cannot be won.
    pub fn grade(&self) -> Option<Grade> {
        let cells = self.game().start().rules().cells();
        let is_told =
            |needed: Option<u8>| needed.map_or(self.is_known_lost(), |some| some <= cells);
        self.coach()?.grade().filter(|grade| is_told(grade.cells()))
    }

    /// Whether the game is won without help, and proven to have no shorter win.
    pub fn is_perfect(&self) -> bool {
        let game = self.game();
        let shortest = self.coach().and_then(|coach| coach.shortest(game));
        game.aids().next().is_none()
            && shortest.is_some_and(|shortest| shortest.moves().len() == game.moves().len())
    }

    pub fn offers_rewind(&self) -> bool {
        self.known_light() == Some(Light::NoLongerWinnable)
    }

    pub(super) fn ask_light(&mut self) {
        self.coach.is_asked = true;
        self.retry_coach();
    }

    pub(crate) fn retry_coach(&mut self) {
        if self.coach.worker.has_failed() {
            self.coach.worker.allow_restart();
            if self.remark == Some(Remark::CoachUnavailable) {
                self.remark = None;
            }
        }
    }

    pub(crate) fn lose_coach(&mut self) {
        self.coach.worker.note_failure();
        self.effects.push(Effect::StopCoach);
    }

    pub(crate) fn hear_coach(&mut self, reply: Reply, exercise: Option<Coaching>) {
        self.with_coaching(exercise, |worker, coaching| worker.receive(reply, coaching));
    }

    /// Asks for what is most needed now.
    pub(crate) fn consult_coach(&mut self, exercise: Option<Coaching>) {
        let now = self.now;
        let request =
            self.with_coaching(exercise, |worker, coaching| worker.next_request(coaching, now));
        if let Some(request) = request {
            self.effects.push(Effect::AskCoach(request));
        }
    }

    pub(super) fn press_hint(&mut self) {
        self.coach.playback = None;
        match self.hint() {
            Some(hint) => self.play(Ok(hint.chosen)),
            None if self.standing() == Standing::Won => {}
            None => self.start_task(CoachTask::Hint),
        }
    }

    pub(super) fn play_from(&mut self, moves: usize) {
        let better = self.coach.findings.review().better_move(moves).map(|win| win.hint);
        self.set_dialog(None);
        if self.go_back_to(moves) {
            self.coach.hint = better.filter(|_| self.game().moves().len() == moves);
        }
    }

    pub(super) fn start_task(&mut self, task: CoachTask) {
        if self.coach.is_seeking_deal() && !matches!(task, CoachTask::Deal(..)) {
            return;
        }
        self.retry_coach();
        self.hold(None);

        self.coach.is_asked |= !matches!(task, CoachTask::Deal(..));
        self.coach.task = Some(task);
    }

    /// Acts on what the coach has found.
    pub(super) fn use_findings(&mut self) {
        if !self.is_paused() {
            self.finish_task();
        }
        self.schedule_playback();
        if self.board.is_own() && self.standing() == Standing::Won && !self.counts() {
            self.note_seen_solution();
        }
        self.note_aids();
        self.record_ratings();
    }

    /// An exercise's work goes before that on the player's game, which then has to be asked for anew.
    fn with_coaching<T>(
        &mut self,
        exercise: Option<Coaching>,
        work: impl FnOnce(&mut CoachWorker, Coaching) -> T,
    ) -> T {
        let unrated = self.records.unrated.last().filter(|_| !self.is_hidden);
        let needs = Needs { rating: unrated.map(|(_, start)| start.as_str()), ..self.needs() };
        let CoachState { findings, worker, .. } = &mut self.coach;
        match exercise {
            Some(exercise) => {
                findings.forget_question();
                work(worker, exercise)
            }
            None => work(worker, Coaching { coach: findings, game: &self.own.save().game, needs }),
        }
    }

    fn needs(&self) -> Needs<'static> {
        if self.is_hidden || self.coach().is_none() {
            return Needs::default();
        }
        let task = self.coach.task;
        Needs {
            deal: if let Some(CoachTask::Deal(criteria, _)) = task { Some(criteria) } else { None },
            // Also untold, so that the move which loses a game can return as an exercise.
            light: true,
            hint: (task == Some(CoachTask::Hint)).then_some(self.settings.auto_safe),
            par: self.standing().is_over() || self.is_reviewing() || self.settings.show_par,
            review: self.is_reviewing(),
            grade: self.game().deal().is_some(),
            rating: None,
            shortest: true,
        }
    }

    pub(super) fn tells_light(&self) -> bool {
        self.settings.light == LightMode::Always || self.coach.is_asked
    }

    /// A dead end gives itself away, so Rewind is offered there whatever the setting.
    pub(super) fn known_light(&self) -> Option<Light> {
        let is_known = self.tells_light() || self.standing() != Standing::Open;
        self.coach().filter(|_| is_known).map(Coach::light)
    }

    pub(super) fn is_reviewing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Review))
    }

    /// What the coach shows after a win takes nothing from it.
    fn note_aids(&mut self) {
        let Some(coach) = self.coach().filter(|_| self.standing() != Standing::Won) else { return };
        // A dead end tells by itself that the last move may have lost, but not that an earlier one has.
        let is_earlier_move =
            coach.losing_moment().is_some_and(|at| at + 1 < self.game().moves().len());
        let is_warned = match self.standing() {
            Standing::Open => self.is_known_lost(),
            _ => is_earlier_move && self.reason_for_loss().is_some(),
        };
        let mut moments = 0..coach.review().moments.len();
        let has_seen_move = self.hint().is_some()
            || self.has_seen_solution()
            || (self.is_reviewing()
                && moments.any(|moves| coach.review().better_move(moves).is_some()));
        for (aid, is_had) in [(Aid::Warning, is_warned), (Aid::Hint, has_seen_move)] {
            if is_had && !self.game().aids().any(|noted| noted == aid) {
                self.own.note_aid(aid, &mut self.rng);
                self.refresh();
            }
        }
    }

    fn finish_task(&mut self) {
        let is_done = match self.coach.task {
            None => return,
            Some(CoachTask::Hint) => self.finish_hint(),
            Some(CoachTask::Rewind) => self.finish_rewind(),
            Some(CoachTask::Deal(criteria, leaving)) => self.finish_deal(criteria, leaving),
        };
        if is_done {
            self.coach.task = None;
        } else if !self.is_coach_available() {
            self.coach.task = None;
            self.remark = Some(Remark::CoachUnavailable);
        }
    }

    fn go_back_to(&mut self, moves: usize) -> bool {
        let has_gone_back = self.act(&mut |game| game.rewind(moves));
        if has_gone_back {
            self.announce(Announcement::Rewound);
        }
        has_gone_back
    }

    fn finish_hint(&mut self) -> bool {
        let findings = &self.coach.findings;
        let Some(hint) = findings.hint(self.game(), self.settings.auto_safe) else { return false };
        if hint.is_none() {
            self.remark = Some(Remark::NoHint(findings.light()));
        }
        self.coach.hint = hint;
        true
    }

    fn finish_rewind(&mut self) -> bool {
        let Some(turn) = self.coach.findings.last_winnable() else { return false };
        let (position, played) =
            (self.game().position_after(turn.moves), self.game().moves()[turn.moves]);
        let has_gone_back = self.go_back_to(turn.moves);
        self.remark = Some(match (has_gone_back, turn.is_exact) {
            (true, true) => Remark::RewoundTo(Box::new(position), played),
            (true, false) => Remark::RewoundToKnownWin,
            (false, _) => Remark::TooFarToRewind,
        });
        true
    }

    /// Without the coach's choice, any deal is better than none.
    fn finish_deal(&mut self, criteria: DealCriteria, leaving: OnLeaving) -> bool {
        let (deal, remark) = match self.coach.findings.deal_for(criteria) {
            Some(Some(deal)) => (Some(deal), None),
            Some(None) => (None, Some(Remark::NoSuchDeal)),
            None if self.is_coach_available() => return false,
            None => (None, Some(Remark::DealtWithoutCoach)),
        };
        let deal = deal.unwrap_or_else(|| Deal::random(criteria.kind, &mut self.rng));
        self.coach.task = None;

        self.deal(Game::from_deal(deal, self.settings_for_next_deal().rules()), leaving);
        self.remark = remark;
        true
    }
}
