//! What a player does within a game.

use freecell_engine::{Game, Hand, Move, Refusal};

use super::{Remark, State};
use crate::board::Intent;

impl State {
    pub fn obey(&mut self, intent: Intent) {
        match intent {
            Intent::Hold(hand) => self.hold(hand),
            Intent::Play(chosen) => self.play(chosen),
        }
    }

    /// Picking cards up takes over from the solver, and leaves its last hint in view.
    pub fn hold(&mut self, hand: Option<Hand>) {
        self.hand = hand.filter(|_| !self.is_paused() && !self.standing.is_over());
        self.remark = None;
        self.coaching.show = self.coaching.show.filter(|_| hand.is_none());
    }

    pub fn escape(&mut self) {
        if self.hand.is_none() && self.dialog.is_none() {
            self.coaching.dismiss();
        }
        self.hold(None);
    }

    pub fn undo(&mut self) {
        self.act(&mut Game::undo);
    }

    pub fn redo(&mut self) {
        self.act(&mut Game::redo);
    }

    pub fn auto_finish(&mut self) {
        self.act(&mut Game::auto_finish);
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
        let auto_safe = self.settings.auto_safe.get();
        let mut refusal = None;
        self.act(&mut |game| {
            refusal = chosen.and_then(|chosen| game.play(chosen, auto_safe)).err();
            refusal.is_none()
        });
        if let Some(refusal) = refusal {
            self.hand = None;
            self.remark = Some(Remark::Refusal(refusal.to_string()));
        }
    }

    pub(super) fn act(&mut self, action: &mut dyn FnMut(&mut Game) -> bool) -> bool {
        if self.is_paused() {
            return false;
        }
        let before = self.game().moves().len();
        let mut has_changed = false;
        self.update(&mut |tab| has_changed = tab.act(action));
        self.just_played = self.game().moves().get(before..).unwrap_or_default().to_vec();
        has_changed
    }
}
