use strum::{EnumIter, EnumString, IntoStaticStr};

/// Help that a player has had in a game. Saves and links spell it in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Aid {
    /// The game opened with moves that came from elsewhere.
    Imported,
    /// The coach showed a move.
    Hint,
    /// The coach said that the game could no longer be won.
    Warning,
    /// The coach took the game back to an earlier position.
    Rewind,
    /// The solver played a move.
    Solver,
}

impl Aid {
    /// What is left of it after a restart: the moves are gone, and what the player learnt is not.
    pub(crate) const fn after_restart(self) -> Option<Aid> {
        match self {
            Aid::Imported => None,
            Aid::Solver => Some(Aid::Hint),
            learnt => Some(learnt),
        }
    }
}
