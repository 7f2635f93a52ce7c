use super::score::Weights;
use crate::packed::Scope;

/// How one attempt searches, and for how many positions.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub scope: Scope,
    pub limit: usize,
    /// The weight of [`super::crowding::Crowding`].
    pub crowding: i32,
    pub weights: Weights,
}
