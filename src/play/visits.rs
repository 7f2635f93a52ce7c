//! A board of a table in place of the player's own game, which waits untouched.

use freecell_engine::{Game, Move};

use super::State;
use crate::platform::storage::Area;
use crate::platform::{self, time};
use crate::saves::Tab;

#[derive(Clone, PartialEq)]
pub struct Visit {
    /// Tells one board from another.
    pub key: (u32, u32),
    pub title: String,
    /// What its win is announced with.
    pub victory: String,
    /// A racer's own board. Any other is only to look at.
    pub is_playable: bool,
    pub clock: Clock,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Clock {
    /// From this moment of the page's steady clock, which may be before the page opened.
    Since(i64),
    Stopped(u64),
    None,
}

impl Clock {
    pub fn elapsed_ms(self) -> u64 {
        match self {
            Clock::Since(start) => (time::steady_clock() as i64 - start).max(0) as u64,
            Clock::Stopped(elapsed) => elapsed,
            Clock::None => 0,
        }
    }
}

impl State {
    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    pub fn is_watching(&self) -> bool {
        self.visit().is_some_and(|visit| !visit.is_playable)
    }

    /// Whether the table's copy of the visited board should replace the page's. A racer's own is
    /// ahead of the table's, unless they have played on in another tab.
    pub fn is_behind(&self, moves: &[Move], total: u32) -> bool {
        let game = self.game();
        total > game.total()
            || (self.is_watching() && (moves, total) != (game.moves(), game.total()))
    }

    /// Shows a table's board, or brings it up to date.
    pub fn pay_visit(&mut self, visit: Visit, game: &Game) {
        let earlier = self.visit.replace(visit.clone());
        if earlier.is_none_or(|earlier| earlier.key != visit.key) {
            if visit.is_playable
                || self.dialog.as_ref().is_some_and(|dialog| dialog.needs_own_game())
            {
                self.dialog = None;
            }
            let rng = Box::new(platform::rng());
            let guest =
                Tab::start(Area::Nowhere, Area::Nowhere, rng, time::wall_clock, || game.clone());
            let left = self.swap_tab(guest);
            self.own_tab.get_or_insert(left);
            self.say(format!("{}.", visit.title));
        } else if self.is_behind(game.moves(), game.total()) {
            let (before, position) = (self.game().moves().len(), *self.game().position());
            self.update(&mut |tab| {
                tab.act(&mut |shown| {
                    shown.clone_from(game);
                    true
                });
            });
            self.just_played = game.moves().get(before..).unwrap_or_default().to_vec();
            self.sound_move(&position);
        }
    }

    pub fn end_visit(&mut self) {
        self.visit = None;
        if let Some(own) = self.own_tab.take() {
            self.swap_tab(own);
            self.catch_up();
        }
    }

    /// Says why not, if the player's own game is put aside.
    pub(super) fn is_barred_by_visit(&mut self) -> bool {
        match self.visit().map(|visit| visit.is_playable) {
            Some(true) => self.note("Not during a race."),
            Some(false) => self.note("You are only watching this board."),
            None => return false,
        }
        true
    }

    fn swap_tab(&mut self, mut other: Tab<Area>) -> Tab<Area> {
        self.update(&mut |tab| {
            tab.pause();
            std::mem::swap(tab, &mut other);
        });
        other
    }
}
