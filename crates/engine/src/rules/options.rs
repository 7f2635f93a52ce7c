use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::excerpt::excerpt;
use crate::{UnknownGame, Variant};

/// How many cards may move at once, given `f` empty cells and `e` other empty columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum RunLimit {
    /// (f + 1) × 2^e
    #[default]
    Doubling,
    /// 1 + f + e
    Linear,
}

impl RunLimit {
    /// `doubling` or `linear`, as links and saves spell it.
    pub fn name(self) -> &'static str {
        self.into()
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
        RunLimit::VARIANTS
            .iter()
            .copied()
            .find(|limit| text.trim().eq_ignore_ascii_case(limit.name()))
            .ok_or_else(|| RulesError::RunLimit(excerpt(text)))
    }
}

/// What a game is played under: which of the family it is, its run limit and its number of free cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    run_limit: RunLimit,
    cells: u8,
}

impl Rules {
    /// The most free cells that a player can choose.
    pub const MAX_CELLS: u8 = 4;

    /// FreeCell's. Fails on more than [`Rules::MAX_CELLS`] cells.
    pub fn new(run_limit: RunLimit, cells: u8) -> Result<Rules, RulesError> {
        Rules::of(Variant::FreeCell).with_run_limit(run_limit).with_cells(cells)
    }

    /// A game's usual rules.
    pub const fn of(variant: Variant) -> Rules {
        Rules { variant, run_limit: RunLimit::Doubling, cells: variant.cells() }
    }

    /// Where only a king starts a column the limits are one and the same, and this changes nothing.
    pub const fn with_run_limit(self, run_limit: RunLimit) -> Rules {
        if self.variant.needs_king() { self } else { Rules { run_limit, ..self } }
    }

    /// Fails on more than [`Rules::MAX_CELLS`], and on any change in a game that deals to its cells.
    pub fn with_cells(self, cells: u8) -> Result<Rules, RulesError> {
        match self.variant.dealt_cells() {
            _ if cells == self.cells => Ok(self),
            0 if cells <= Rules::MAX_CELLS => Ok(Rules { cells, ..self }),
            0 => Err(RulesError::Cells(cells.to_string())),
            _ => Err(RulesError::FixedCells(self.variant)),
        }
    }

    /// Which game of the family it is.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The longest run that may move. The destination does not count as an empty column.
    pub const fn longest_run(self, empty_cells: usize, empty_columns: usize) -> usize {
        self.run_limit.cards(empty_cells, if self.variant.needs_king() { 0 } else { empty_columns })
    }

    /// The rule for moving runs.
    pub const fn run_limit(self) -> RunLimit {
        self.run_limit
    }

    /// The number of free cells.
    pub const fn cells(self) -> u8 {
        self.cells
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::of(Variant::FreeCell)
    }
}

/// A game, a rule or a number of cells that there is not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum RulesError {
    #[error("“{0}” is not a rule. The rules are “doubling” and “linear”.")]
    RunLimit(String),
    #[error("A game has 0 to 4 free cells, not “{0}”.")]
    Cells(String),
    #[error("{} always has {} free cells.", .0.title(), .0.cells())]
    FixedCells(Variant),
    #[error(transparent)]
    Game(#[from] UnknownGame),
}
