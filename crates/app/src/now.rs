/// The time of a step, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since 1970, by a clock that the player can change.
    pub wall_ms: u64,
    /// Since the page opened, by a clock that never goes back. All deadlines go by it.
    pub steady_ms: u64,
}

impl Now {
    pub(crate) fn has_reached(self, deadline: Option<u64>) -> bool {
        deadline.is_some_and(|deadline| deadline <= self.steady_ms)
    }
}
