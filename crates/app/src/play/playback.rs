//! Play it out: the coach plays its hints, one after another.

use freecell_engine::Aid;

use super::{CoachTask, Play};
use crate::PlaybackControl;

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
    /// When the move that is shown will be played.
    pub(super) due_at: Option<u64>,
}

impl Play {
    pub fn playback(&self) -> Option<Playback> {
        self.coach.playback
    }

    pub(super) fn control_playback(&mut self, control: PlaybackControl) {
        match (control, &mut self.coach.playback) {
            (PlaybackControl::Start, _) => {
                self.start_task(CoachTask::Hint);
                let playback = Playback { is_playing: true, speed: Speed::Normal, due_at: None };
                self.coach.playback = Some(playback);
            }
            (PlaybackControl::Stop, _) => self.coach.dismiss(),
            (PlaybackControl::PauseOrResume, Some(playback)) => {
                playback.is_playing = !playback.is_playing;
            }
            (PlaybackControl::ChangeSpeed, Some(playback)) => {
                playback.speed = playback.speed.next();
                playback.due_at = None;
            }
            (PlaybackControl::Step, Some(playback)) => {
                playback.is_playing = false;
                self.play_shown_move();
            }
            (_, None) => {}
        }
    }

    pub(super) fn play_due_move(&mut self) {
        if let Some(playback) = &mut self.coach.playback
            && self.now.has_reached(playback.due_at)
        {
            playback.due_at = None;
            self.play_shown_move();
        }
    }

    /// Ends the playback if the coach has no move for it, and otherwise times the next one.
    pub(super) fn schedule_playback(&mut self) {
        let is_waiting = self.is_paused() || self.coach_task().is_some();
        let has_hint = self.hint().is_some();
        let Some(playback) = &mut self.coach.playback else { return };
        if !is_waiting && !has_hint {
            self.coach.playback = None;
        } else if is_waiting || !playback.is_playing {
            playback.due_at = None;
        } else {
            playback.due_at.get_or_insert(self.now.steady_ms + playback.speed.pause_ms());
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
            self.note_seen_solution();
        }
        if has_played && !self.standing().is_over() {
            self.start_task(CoachTask::Hint);
            self.coach.playback = playback.map(|playback| Playback { due_at: None, ..playback });
        }
    }
}
