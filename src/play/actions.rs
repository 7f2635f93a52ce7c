//! What a player does within a game.

use freecell_engine::{Game, Hand, Move, Refusal, Standing};

use super::voice::REFUSAL;
use super::{Remark, State};
use crate::board::{Intent, Spot};
use crate::keys::Prefix;
use crate::settings::Setting;
use crate::speech;

impl State {
    pub fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Point(spot) => self.cursor = spot,
            Intent::Hold(hand) => self.hold(hand),
            Intent::Play(chosen) => self.play(chosen),
        }
    }

    /// Picking cards up takes over from the solver, and leaves its last hint in view.
    pub fn hold(&mut self, hand: Option<Hand>) {
        if hand.is_some() && self.is_watching() && self.is_barred_by_visit() {
            return;
        }
        let before = self.hand;
        self.prefix = Prefix::None;
        self.hand = hand.filter(|_| !self.is_paused() && !self.standing.is_over());
        self.remark = self.tip_on_lifting();
        if let Some(hand) = self.hand {
            self.cursor = Spot::lead(self.game().position(), hand);
            self.say(speech::held(self.game().position(), hand));
        } else if before.is_some() {
            self.say("Put down.".to_owned());
        }
        self.coaching.show = self.coaching.show.filter(|_| hand.is_none());
    }

    pub fn escape(&mut self) {
        if self.hand.is_none() && self.dialog.is_none() {
            self.coaching.dismiss();
        }
        self.hold(None);
    }

    pub fn undo(&mut self) {
        if self.act(&mut Game::undo) {
            self.voice.news.insert_str(0, "Undone. ");
        } else {
            self.say("Nothing to undo.".to_owned());
        }
    }

    pub fn redo(&mut self) {
        if !self.act(&mut Game::redo) {
            self.say("Nothing to redo.".to_owned());
        }
    }

    pub fn auto_finish(&mut self) {
        if !self.act(&mut Game::auto_finish) && self.standing != Standing::Won {
            self.note("Auto finish needs empty cells, and no card on a lower one.");
        }
    }

    pub fn send_home(&mut self) {
        let has_moved = self.act(&mut Game::send_home);
        let note = match self.game().position().waiting() {
            Some(waiting) => Some(format!("{waiting}. You can still move it home yourself.")),
            None => (!has_moved).then(|| "No card can go home yet.".to_owned()),
        };
        self.hand = None;
        self.remark = note.map(Remark::Note);
    }

    pub(super) fn play(&mut self, chosen: Result<Move, Refusal>) {
        if self.is_watching() && self.is_barred_by_visit() {
            return;
        }
        let auto_safe = self.settings.is_on(Setting::AutoSafe);
        let mut refusal = None;
        self.act(&mut |game| {
            refusal = chosen.and_then(|chosen| game.play(chosen, auto_safe)).err();
            refusal.is_none()
        });
        if let Some(refusal) = refusal {
            self.hand = None;
            self.remark = Some(Remark::Refusal(refusal.to_string()));
            self.sound(REFUSAL);
        }
    }

    pub(super) fn act(&mut self, action: &mut dyn FnMut(&mut Game) -> bool) -> bool {
        if self.is_paused() || self.is_watching() {
            return false;
        }
        let (before, position) = (self.game().moves().len(), *self.game().position());
        let mut has_changed = false;
        self.update(&mut |tab| has_changed = tab.act(action));
        self.just_played = self.game().moves().get(before..).unwrap_or_default().to_vec();
        if !self.just_played.is_empty() && self.visit.is_none() {
            self.record_move();
        }
        if has_changed {
            self.sound_move(&position);
        }
        has_changed
    }
}
