use crate::Game;

/// What a win is measured by. The lesser is the better: fewer moves, and then less time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// Those of the line that stands, without any that were undone.
    pub moves: u32,
    /// In whole seconds, as the clock shows them.
    pub seconds: u32,
}

impl Game {
    /// Its score after so long a time.
    pub fn score(&self, clock_ms: u64) -> Score {
        let seconds = (clock_ms / 1000).try_into().unwrap_or(u32::MAX);
        Score { moves: self.moves().len() as u32, seconds }
    }
}
