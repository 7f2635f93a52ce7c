//! Show me: the solver plays its hints, one after another.

use freecell_engine::Aid;

use super::{CoachTask, Play};
use crate::{Effect, PlaybackControl};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    Half,
    Normal,
    Double,
    Quadruple,
}

impl Speed {
    fn next(self) -> Speed {
        match self {
            Speed::Half => Speed::Normal,
            Speed::Normal => Speed::Double,
            Speed::Double => Speed::Quadruple,
            Speed::Quadruple => Speed::Half,
        }
    }

    /// For how long a move is shown before it is played.
    fn pause_ms(self) -> u64 {
        match self {
            Speed::Half => 2000,
            Speed::Normal => 1000,
            Speed::Double => 500,
            Speed::Quadruple => 200,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    pub is_playing: bool,
    pub speed: Speed,
    has_timer: bool,
}

impl Play {
    pub fn playback(&self) -> Option<Playback> {
        self.coach.playback
    }

    pub(super) fn control_playback(&mut self, control: PlaybackControl) {
        match (control, &mut self.coach.playback) {
            (PlaybackControl::Start, _) => {
                self.start_task(CoachTask::Hint);
                let playback =
                    Playback { is_playing: true, speed: Speed::Normal, has_timer: false };
                self.coach.playback = Some(playback);
            }
            (PlaybackControl::Stop, _) => self.coach.dismiss(),
            (PlaybackControl::PauseOrResume, Some(playback)) => {
                (playback.is_playing, playback.has_timer) = (!playback.is_playing, false);
            }
            (PlaybackControl::ChangeSpeed, Some(playback)) => {
                (playback.speed, playback.has_timer) = (playback.speed.next(), false);
            }
            (PlaybackControl::Step, Some(playback)) => {
                (playback.is_playing, playback.has_timer) = (false, false);
                self.play_shown_move();
            }
            (_, None) => {}
        }
    }

    pub(super) fn hear_timer(&mut self) {
        let Some(playback) = &mut self.coach.playback else { return };
        if std::mem::take(&mut playback.has_timer) && playback.is_playing {
            self.play_shown_move();
        }
    }

    /// Ends the playback if the coach has no move for it, and otherwise times the next one.
    pub(super) fn schedule_playback(&mut self) {
        let has_hint = self.hint().is_some();
        match (self.coach_task(), &mut self.coach.playback) {
            (None, playback) if !has_hint => *playback = None,
            (None, Some(playback)) if playback.is_playing && !playback.has_timer => {
                playback.has_timer = true;
                self.effects.push(Effect::SetTimer { ms: playback.speed.pause_ms() });
            }
            _ => {}
        }
    }

    fn play_shown_move(&mut self) {
        let (playback, auto_safe) = (self.playback(), self.settings.auto_safe);
        let Some(hint) = self.hint() else { return };
        let has_played = self.act(&mut |game| {
            game.note_aid(Aid::Solver);
            game.play(hint.chosen, auto_safe).is_ok()
        });
        if has_played {
            self.note_watched_deal();
        }
        if has_played && !self.standing().is_over() {
            self.start_task(CoachTask::Hint);
            self.coach.playback = playback;
        }
    }
}
