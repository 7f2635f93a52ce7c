use freecell_engine::Save;

use crate::fact::Credit;

/// How the player did. Every place that states a result takes it from here.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    /// Those of the winning line, without any that were undone.
    pub moves: u64,
    pub clock_ms: u64,
    pub credit: Credit,
}

impl Win {
    /// Of a game that is won.
    pub fn of(save: &Save) -> Win {
        let moves = save.game.score(save.clock_ms).moves.into();
        Win { moves, clock_ms: save.clock_ms, credit: Credit::of(save) }
    }

    pub(crate) fn length(self) -> (u64, u64) {
        (self.moves, self.clock_ms)
    }
}
