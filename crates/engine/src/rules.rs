use std::str::FromStr;

use crate::text::excerpt;

/// How many cards may move at once, given `f` empty cells and `e` other empty columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RunLimit {
    /// (f + 1) × 2^e
    #[default]
    Doubling,
    /// 1 + f + e
    Linear,
}

impl RunLimit {
    /// `doubling` or `linear`, as links and saves spell it.
    pub const fn name(self) -> &'static str {
        match self {
            RunLimit::Doubling => "doubling",
            RunLimit::Linear => "linear",
        }
    }

    /// The longest run that may move. The destination does not count as an empty column.
    pub const fn cards(self, empty_cells: usize, empty_columns: usize) -> usize {
        match self {
            RunLimit::Doubling => (empty_cells + 1) << empty_columns,
            RunLimit::Linear => 1 + empty_cells + empty_columns,
        }
    }
}

impl FromStr for RunLimit {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        [RunLimit::Doubling, RunLimit::Linear]
            .into_iter()
            .find(|limit| text.trim().eq_ignore_ascii_case(limit.name()))
            .ok_or_else(|| RulesError::RunLimit(excerpt(text)))
    }
}

/// What a game is played under: its run limit and its number of free cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    run_limit: RunLimit,
    cells: u8,
}

impl Rules {
    /// The most free cells that a game can have.
    pub const MAX_CELLS: u8 = 4;

    /// Fails on more than [`Rules::MAX_CELLS`] cells.
    pub fn new(run_limit: RunLimit, cells: u8) -> Result<Rules, RulesError> {
        if cells > Rules::MAX_CELLS {
            return Err(RulesError::Cells(cells.to_string()));
        }
        Ok(Rules { run_limit, cells })
    }

    /// The rule for moving runs.
    pub const fn run_limit(self) -> RunLimit {
        self.run_limit
    }

    /// The number of free cells, from 0 to 4.
    pub const fn cells(self) -> u8 {
        self.cells
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { run_limit: RunLimit::default(), cells: Rules::MAX_CELLS }
    }
}

/// A rule or a number of cells that the game does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("“{0}” is not a rule. The rules are “doubling” and “linear”.")]
    RunLimit(String),
    #[error("A game has 0 to 4 free cells, not “{0}”.")]
    Cells(String),
}
