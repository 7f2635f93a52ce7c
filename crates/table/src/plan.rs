//! What a race needs of the solver, and the answer. Both serialise, so that the search can run in
//! a worker.

use serde::{Deserialize, Serialize};

use crate::{MemberId, Race, Strength};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct PlanRequest {
    pub race: Race,
    /// The deal's name, if the race has been dealt already.
    pub deal: Option<String>,
    pub bots: Vec<(MemberId, Strength)>,
}

/// A request for a dealer that has no random numbers of its own.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct SeededRequest {
    pub seed: u64,
    pub request: PlanRequest,
}

/// A race's deal, and every move of its bots.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Plan {
    /// [`Race::number`].
    pub race: u32,
    /// The deal's name. `None` if no shuffle could be won.
    pub deal: Option<String>,
    pub scripts: Vec<(MemberId, Vec<BotMove>)>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct BotMove {
    /// Milliseconds from the start of the race.
    pub at: u64,
    /// How many moves stand before it.
    pub keep: usize,
    /// In the explicit dialect, and empty for an undo.
    pub notation: String,
}
