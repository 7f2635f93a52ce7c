/// What a win is measured by. The lesser is the better: fewer moves, and then less time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    /// Those of the line that stands, without any that were undone.
    pub moves: u32,
    /// In whole seconds, as the clock shows them.
    pub seconds: u32,
}
