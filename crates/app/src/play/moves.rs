//! What a player does within a game.

use freecell_engine::{Game, Hand, Move, Position, Refusal, Standing};

use super::Play;
use super::input::Prefix;
use crate::{Announcement, Board, Effect, Remark, Sound, Spot};

const LAST_MOVED_MS: u64 = 900;

impl Play {
    /// Picking cards up takes over from the solver, and leaves its last hint in view.
    pub(super) fn hold(&mut self, wanted: Option<Hand>) {
        let position = self.shown.position;
        let hand = wanted.filter(|_| !self.is_paused() && !self.standing().is_over());
        let before = std::mem::replace(&mut self.shown.hand, hand);
        self.shown.prefix = Prefix::None;
        self.remark = None;
        if let Some(hand) = hand {
            self.shown.cursor = Spot::lead(&position, hand);
            self.shown.last_moved = None;
            let is_run = position.pick_up(hand.from(), 0).is_some_and(|run| run.count() > 1);
            if self.has_keyboard && is_run && hand.count() == 1 {
                self.remark = Some(Remark::HowToLift);
            }
            self.announce(Announcement::Holding(hand));
        } else if before.is_some() {
            self.announce(Announcement::PutDown);
        }
        if wanted.is_some() {
            self.coach.playback = None;
        }
    }

    pub(super) fn play(&mut self, chosen: Result<Move, Refusal>) {
        let auto_safe = self.settings.auto_safe && self.board.practice().is_none();
        let mut refusal = None;
        self.act(&mut |game| {
            refusal = chosen.and_then(|chosen| game.play(chosen, auto_safe)).err();
            refusal.is_none()
        });
        if let Some(refusal) = refusal {
            self.shown.hand = None;
            self.remark = Some(Remark::Refused(refusal));
            self.sound(Sound::Refusal);
        }
    }

    pub(super) fn play_part(&mut self, chosen: Move) {
        let before = self.shown.position;
        self.play(Ok(chosen));
        if self.shown.position != before {
            let lead = before.cards(chosen.from()).iter().nth_back(chosen.count() - 1);
            self.remark = lead.copied().map(Remark::MovedPart);
        }
    }

    /// Before the first move, it takes back a restart.
    pub(super) fn undo(&mut self) {
        if let Some(attempt) = self.abandoned_attempt().filter(|_| !self.is_paused()) {
            return self.resume(attempt.clone());
        }
        let before = self.shown.position;
        let is_undone = self.act(&mut Game::undo);
        self.announce(if is_undone {
            Announcement::Undone { before }
        } else {
            Announcement::NothingToUndo
        });
    }

    pub(super) fn redo(&mut self) {
        if !self.act(&mut Game::redo) {
            self.announce(Announcement::NothingToRedo);
        }
    }

    pub(super) fn auto_finish(&mut self) {
        if !self.act(&mut Game::auto_finish) && self.standing() != Standing::Won {
            self.remark = Some(Remark::CannotAutoFinish);
        }
    }

    pub(super) fn send_home(&mut self) {
        let has_moved = self.act(&mut Game::send_home);
        self.shown.hand = None;
        self.remark = match self.shown.position.waiting() {
            Some(waiting) => Some(Remark::NotSafeYet(waiting)),
            None if has_moved => None,
            None => Some(Remark::NothingToSendHome),
        };
    }

    /// Runs an action on the shown game, and returns whether that changed it.
    pub(super) fn act(&mut self, action: &mut dyn FnMut(&mut Game) -> bool) -> bool {
        let (moves, position) = (self.game().moves().len(), self.shown.position);
        let has_changed = !self.is_paused()
            && match &mut self.board {
                Board::Own => self.own.act(action, &mut self.rng),
                Board::Race(board) => action(&mut board.game),
                Board::Practice(board) => action(&mut board.game),
                Board::Watched(_) => false,
            };
        if has_changed {
            self.show_moves_since(moves, &position);
            if self.board.is_own() && !self.shown.just_played.is_empty() {
                self.record_move();
                self.update_offers();
            }
        }
        has_changed
    }

    /// Has the board play out what followed a position, which had so many moves before it.
    pub(super) fn show_moves_since(&mut self, moves: usize, before: &Position) {
        self.refresh();
        self.shown.just_played = self.game().moves().get(moves..).unwrap_or_default().to_vec();
        let is_undo = self.game().moves().len() < moves;
        let card = if is_undo { self.game().last_undone() } else { self.game().last_moved() };
        self.shown.last_moved = card.map(|card| (card, self.now.steady_ms + LAST_MOVED_MS));
        self.sound(match self.standing() {
            Standing::Won => Sound::Win,
            _ if self.shown.position.cards_home() > before.cards_home() => Sound::Home,
            _ => Sound::Place,
        });
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if self.settings.sound {
            self.effects.push(Effect::Sound(sound));
        }
    }
}
