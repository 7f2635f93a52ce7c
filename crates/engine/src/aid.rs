/// Help that a player has had in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    pub(crate) const ALL: [Aid; 5] =
        [Aid::Imported, Aid::Hint, Aid::Warning, Aid::Rewind, Aid::Solver];

    /// As a save spells it.
    pub(crate) const fn name(self) -> &'static str {
        ["imported", "hint", "warning", "rewind", "solver"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Aid> {
        Aid::ALL.into_iter().find(|aid| aid.name() == name)
    }

    /// What is left of it after a restart: the moves are gone, and what the player learnt is not.
    pub(crate) const fn after_restart(self) -> Option<Aid> {
        match self {
            Aid::Imported => None,
            Aid::Solver => Some(Aid::Hint),
            learnt => Some(learnt),
        }
    }
}
