//! Searches that count moves or positions, and so play nothing automatically.

mod breadth_first;
mod goal;
mod reach;

use freecell_engine::{Move, Position};

use crate::line;
use crate::packed::{ANY_GAME, Key, Layout, Scope, Start};
use breadth_first::BreadthFirst;
use goal::Bound;
pub use goal::Goal;
pub use reach::{Reach, Reachable};

/// The end of [`fewest_moves`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fewest {
    /// No shorter line reaches the goal. With `None`, none does within the limit.
    pub line: Option<Vec<Move>>,
    /// How many positions the search stored.
    pub positions: usize,
}

/// Tries every legal line of up to `limit` moves, take-backs included, that could still reach the
/// goal. `None` means that it would have to store more than `budget` positions.
pub fn fewest_moves(
    position: &Position,
    goal: Goal,
    limit: usize,
    budget: usize,
) -> Option<Fewest> {
    let start = Start::new(position);
    let bound = Bound::new(goal);
    let mut search = BreadthFirst::new(&start, budget);
    let mut found = goal.is_reached(position).then_some(0);
    for moves_left in (0..limit).rev() {
        let level_end = search.tree.len();
        while found.is_none() && search.expanded < level_end {
            search.expand_next(&start, |child, id| {
                let needed = bound.moves(child, &start);
                if needed == 0 && found.is_none() {
                    found = Some(id);
                }
                needed <= moves_left
            })?;
        }
    }
    let line = found.map(|id| moves_along(&search.tree.path(id), position, &start));
    Some(Fewest { line, positions: search.tree.len() })
}

fn moves_along(path: &[Key], position: &Position, start: &Start<ANY_GAME>) -> Vec<Move> {
    let mut position = *position;
    let mut layout = Layout::at_start(start);
    let mut steps = Vec::new();
    let mut moves = Vec::new();
    for &key in &path[1..] {
        layout.list_steps(start, Scope::Complete, &mut steps);
        let step = (steps.iter().copied().find(|&step| layout.key_after(step) == key))
            .expect("each position of a path follows from the one before");
        layout.make(step, start);
        moves.push(line::play_in_engine(&mut position, step));
    }
    moves
}
