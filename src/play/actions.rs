//! What a player does within a game.

use freecell_engine::{Game, Hand, Move, Refusal};
use leptos::prelude::*;

use super::{Play, Remark};
use crate::board::Intent;

impl Play {
    pub fn obey(self, intent: Intent) {
        match intent {
            Intent::Hold(hand) => self.hold(hand),
            Intent::Play(Ok(chosen)) => self.play(chosen),
            Intent::Play(Err(refusal)) => self.refuse(refusal),
        }
    }

    pub fn hold(self, hand: Option<Hand>) {
        let can_move = !self.is_paused() && !self.standing.get().is_over();
        self.hand.set(hand.filter(|_| can_move));
        self.remark.set(None);
    }

    pub fn undo(self) {
        self.act(&mut Game::undo);
    }

    pub fn redo(self) {
        self.act(&mut Game::redo);
    }

    pub fn auto_finish(self) {
        self.act(&mut Game::auto_finish);
    }

    pub fn send_home(self) {
        let has_moved = self.act(&mut Game::send_home);
        let note = match self.with_game(|game| game.position().waiting()) {
            Some(waiting) => Some(format!("{waiting}. You can still move it home yourself.")),
            None => (!has_moved).then(|| "No card can go home yet.".to_owned()),
        };
        self.hand.set(None);
        self.remark.set(note.map(Remark::Note));
    }

    fn play(self, chosen: Move) {
        let auto_safe = self.settings.auto_safe.get();
        let mut outcome = Ok(());
        self.act(&mut |game| {
            outcome = game.play(chosen, auto_safe);
            outcome.is_ok()
        });
        if let Err(refusal) = outcome {
            self.refuse(refusal);
        }
    }

    fn refuse(self, refusal: Refusal) {
        self.hand.set(None);
        self.remark.set(Some(Remark::Refusal(refusal.to_string())));
    }

    fn act(self, action: &mut dyn FnMut(&mut Game) -> bool) -> bool {
        if self.is_paused() {
            return false;
        }
        let before = self.with_game(|game| game.moves().len());
        let mut has_changed = false;
        self.update(&mut |tab| has_changed = tab.act(action));
        let played = self.with_game(|game| game.moves().get(before..).unwrap_or_default().to_vec());
        self.just_played.set_value(played);
        has_changed
    }
}
