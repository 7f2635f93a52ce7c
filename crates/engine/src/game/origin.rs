use std::sync::Arc;

use crate::Challenge;

/// How a game came to be dealt, which decides what follows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// At random, as a daily deal, or from a board.
    #[default]
    Dealt,
    /// The player chose its number.
    Number,
    /// Someone sent their win of it.
    Challenge(Arc<Challenge>),
}
