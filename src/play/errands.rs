//! What a player asks of the coach, and what happens when the answer has come.

use freecell_coach::{Advice, Light, Wish, describe};
use freecell_engine::{Deal, Game};

use super::{Parting, Remark, State};
use crate::platform;
use crate::settings::Setting;

const UNAVAILABLE: &str = "The coach is unavailable.";

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    Hint,
    Rewind,
    Deal(Wish, Parting),
}

impl Errand {
    pub fn wish(self) -> Option<Wish> {
        if let Errand::Deal(wish, _) = self { Some(wish) } else { None }
    }
}

impl State {
    pub fn errand(&self) -> Option<Errand> {
        self.coaching.errand
    }

    pub fn hint(&self) -> Option<&Advice> {
        self.coaching.hint.as_ref()
    }

    /// Shows a hint, or plays the one that is shown.
    pub fn press_hint(&mut self) {
        self.coaching.show = None;
        match self.hint() {
            Some(advice) => self.play(Ok(advice.chosen)),
            None => self.send_for(Errand::Hint),
        }
    }

    pub fn rewind(&mut self) {
        self.send_for(Errand::Rewind);
    }

    /// Goes back to a moment of the review, and shows the better move if there was one.
    pub fn play_from(&mut self, moves: usize) {
        let better = self.coach().review().better_move(moves).cloned();
        self.close_dialog();
        if self.go_back_to(moves) {
            self.coaching.hint = better.filter(|_| self.game().moves().len() == moves);
        }
    }

    pub(super) fn send_for(&mut self, errand: Errand) {
        if self.is_barred_by_visit() {
            return;
        }
        self.wake_coach();
        self.hold(None);
        self.coaching.is_asked |= errand.wish().is_none();
        self.coaching.errand = Some(errand);
    }

    pub(super) fn run_errand(&mut self) {
        let Some(errand) = self.errand() else { return };
        let is_done = match errand {
            Errand::Hint => self.finish_hint(),
            Errand::Rewind => self.finish_rewind(),
            Errand::Deal(wish, parting) => self.finish_deal(wish, parting),
        };
        if is_done || !self.is_coach_available() {
            self.coaching.errand = None;
        }
        if !is_done && !self.is_coach_available() {
            self.note(UNAVAILABLE);
        }
    }

    fn go_back_to(&mut self, moves: usize) -> bool {
        let has_gone_back = self.act(&mut |game| game.rewind(moves));
        if has_gone_back {
            self.say(format!("Rewound to before move {}.", self.game().moves().len() + 1));
        }
        has_gone_back
    }

    fn finish_hint(&mut self) -> bool {
        let Some(advice) = self.coach().advice(self.game(), self.settings.is_on(Setting::AutoSafe))
        else {
            return false;
        };
        self.coaching.hint = advice.cloned();
        if self.hint().is_none() {
            self.note(match self.coach().light() {
                Light::NoLongerWinnable => "No move wins from here. Rewind to where one does.",
                light if light.is_lost() => "No move wins from here.",
                _ => "The coach could not find a win from here.",
            });
        }
        true
    }

    fn finish_rewind(&mut self) -> bool {
        let Some(turn) = self.coach().turn() else { return false };
        let position = self.game().position_after(turn.moves);
        let blunder = describe(&position, self.game().moves()[turn.moves]);
        let words = match (self.go_back_to(turn.moves), turn.is_exact) {
            (true, true) => format!("Back to before {blunder}, which lost the game."),
            (true, false) => "Back to the last position that is known to be winnable.".to_owned(),
            (false, _) => {
                "The game was lost further back than Undo reaches. Try Restart.".to_owned()
            }
        };
        self.note(&words);
        true
    }

    /// Without the coach's choice, any deal is better than none.
    fn finish_deal(&mut self, wish: Wish, parting: Parting) -> bool {
        let found = self.coach().deal_for(wish);
        if found.is_none() && self.is_coach_available() {
            return false;
        }
        let deal = found.flatten().unwrap_or_else(|| Deal::random(wish.kind, &mut platform::rng()));
        self.deal(&Game::from_deal(deal, self.settings.rules()), parting);
        match found {
            Some(Some(_)) => {}
            Some(None) => self.note("The coach found no such deal, so this one is any deal."),
            None => self.note("The coach is unavailable, so this is any deal."),
        }
        true
    }

    pub fn note(&mut self, words: &str) {
        self.remark = Some(Remark::Note(words.to_owned()));
    }
}
