//! Show me: the solver plays its hints, one after another.

use freecell_engine::Aid;

use super::State;
use super::errands::Errand;
use crate::platform::page;
use crate::settings::Setting;

/// Each speed's label, and the milliseconds for which a move is shown before it is played.
const SPEEDS: [(&str, i32); 4] = [("1×", 1000), ("2×", 500), ("4×", 200), ("½×", 2000)];

#[derive(Clone, Copy, PartialEq)]
pub struct Show {
    pub is_playing: bool,
    speed: usize,
    has_alarm: bool,
}

impl Show {
    pub fn speed(self) -> &'static str {
        SPEEDS[self.speed].0
    }
}

impl State {
    pub fn solver_show(&self) -> Option<Show> {
        self.coaching.show
    }

    pub fn start_show(&mut self) {
        self.send_for(Errand::Hint);
        self.coaching.show = Some(Show { is_playing: true, speed: 0, has_alarm: false });
    }

    pub fn take_over(&mut self) {
        self.coaching.dismiss();
    }

    pub fn pause_or_resume_show(&mut self) {
        self.change_show(|show| show.is_playing = !show.is_playing);
    }

    pub fn change_show_speed(&mut self) {
        self.change_show(|show| show.speed = (show.speed + 1) % SPEEDS.len());
    }

    pub fn step_show(&mut self) {
        self.change_show(|show| show.is_playing = false);
        self.play_shown_move();
    }

    pub fn hear_alarm(&mut self) {
        let is_due = self.solver_show().is_some_and(|show| show.is_playing && show.has_alarm);
        self.change_show(|_| {});
        if is_due {
            self.play_shown_move();
        }
    }

    /// Ends the show if the coach has no move for it, and otherwise times the next one.
    pub(super) fn carry_on_show(&mut self) {
        if self.errand().is_some() {
            return;
        }
        self.coaching.show = self.solver_show().filter(|_| self.hint().is_some());
        if let Some(show) =
            self.coaching.show.as_mut().filter(|show| show.is_playing && !show.has_alarm)
        {
            show.has_alarm = true;
            page::set_alarm(SPEEDS[show.speed].1);
        }
    }

    /// Any change starts the wait afresh.
    fn change_show(&mut self, change: fn(&mut Show)) {
        if let Some(show) = &mut self.coaching.show {
            change(show);
            show.has_alarm = false;
        }
    }

    fn play_shown_move(&mut self) {
        let (show, auto_safe) = (self.solver_show(), self.settings.is_on(Setting::AutoSafe));
        let Some(chosen) = self.hint().map(|advice| advice.chosen) else { return };
        let has_played = self.act(&mut |game| {
            game.note_aid(Aid::Solver);
            game.play(chosen, auto_safe).is_ok()
        });
        if has_played && !self.standing.is_over() {
            self.send_for(Errand::Hint);
            self.coaching.show = show;
        }
    }
}
