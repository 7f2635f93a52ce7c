//! The player's board in a race, kept in the tab so that a reload loses no move.

use crate::{Board, RaceClock, Storage, TableBoard};
use freecell_engine::Game;
use serde::{Deserialize, Serialize};

use super::json::{read_json, to_json};
use crate::part::Context;

/// assets/boot.js looks for it too.
pub const KEY: &str = "freecell:race";

#[derive(Deserialize, PartialEq, Serialize)]
pub struct StoredRace {
    /// [`TableBoard::id`].
    id: (u32, u32),
    link: String,
    total: u32,
    /// By the wall clock. It is only shown, and never sent.
    started_at: Option<i64>,
}

/// The id, total and clock of the race that was last shown, and so last stored.
#[derive(Default)]
pub struct KeptRace(Option<((u32, u32), u32, Option<RaceClock>)>);

impl KeptRace {
    /// Shows the stored board, if there is one.
    pub fn show(&mut self, cx: &mut Context) {
        let Some(StoredRace { id, link, total, started_at }) = read_json(cx.storage(), KEY) else {
            return;
        };
        let Ok(mut game) = Game::from_link(&link) else { return };
        game.raise_total(total);
        let clock = started_at.map(|at| RaceClock::Since(at.saturating_sub(wall_lead(cx))));
        self.0 = Some((id, total, clock));
        cx.play.show_board(Board::Race(TableBoard { id, player: None, clock, game }));
    }

    /// Stores the race that is shown if it has changed, or forgets one that has ended.
    pub fn follow(&mut self, cx: &Context) {
        let Board::Race(TableBoard { id, clock, game, .. }) = cx.play.board() else {
            if self.0.is_some() {
                self.forget(cx.storage());
            }
            return;
        };
        let version = (*id, game.total(), *clock);
        if self.0 != Some(version) {
            self.0 = Some(version);
            let started_at = match clock {
                Some(RaceClock::Since(start)) => Some(start + wall_lead(cx)),
                _ => None,
            };
            let stored =
                StoredRace { id: *id, link: game.to_link(), total: game.total(), started_at };
            // A race that cannot be stored still runs until a reload.
            let _ = cx.storage().session.set(KEY, &to_json(&stored));
        }
    }

    pub fn forget(&mut self, storage: &Storage) {
        self.0 = None;
        storage.session.remove(KEY);
    }
}

fn wall_lead(cx: &Context) -> i64 {
    cx.now.wall_ms as i64 - cx.now.steady_ms as i64
}
