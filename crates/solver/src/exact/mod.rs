//! Searches that count moves or positions, and so play nothing automatically.

mod goal;
mod reach;

use freecell_engine::{Move, Position};

use crate::line;
use crate::packed::{ANY_GAME, Key, Layout, Scope, Start, Step};
use crate::tree::{MAX_NODES, NONE, NodeId, Tree};
use goal::Bound;
pub use goal::Goal;
pub use reach::{Reach, Reachable};

/// The end of [`fewest_moves`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
                found = found.or((needed == 0).then_some(id));
                needed <= moves_left
            })?;
        }
    }
    let line = found.map(|id| moves_along(&search.tree.path(id), position, &start));
    Some(Fewest { line, positions: search.tree.len() })
}

/// The tree is its own queue.
struct BreadthFirst {
    tree: Tree,
    expanded: usize,
    steps: Vec<Step>,
}

impl BreadthFirst {
    fn new(start: &Start<ANY_GAME>, budget: usize) -> BreadthFirst {
        let mut tree = Tree::new(budget.min(MAX_NODES));
        tree.insert(start.layout.key, NONE);
        BreadthFirst { tree, expanded: 0, steps: Vec::with_capacity(64) }
    }

    /// Stores each new child that is wanted, under the id that it was asked with. `None` means
    /// that there was no room for one.
    fn expand_next(
        &mut self,
        start: &Start<ANY_GAME>,
        mut is_wanted: impl FnMut(&Layout<ANY_GAME>, NodeId) -> bool,
    ) -> Option<()> {
        let parent = self.expanded as NodeId;
        let layout = Layout::unpack(self.tree.key(parent), start);
        self.expanded += 1;
        layout.list_steps(start, Scope::Complete, &mut self.steps);
        for &step in &self.steps {
            if self.tree.contains(&layout.key_after(step)) {
                continue;
            }
            let mut child = layout;
            child.make(step, start);
            if is_wanted(&child, self.tree.len() as NodeId) {
                if self.tree.is_full() {
                    return None;
                }
                self.tree.insert(child.key, parent);
            }
        }
        Some(())
    }
}

fn moves_along(path: &[Key], position: &Position, start: &Start<ANY_GAME>) -> Vec<Move> {
    let (mut position, mut layout, mut steps) = (*position, start.layout, Vec::new());
    let moves = path[1..].iter().map(|&key| {
        layout.list_steps(start, Scope::Complete, &mut steps);
        let step = (steps.iter().copied().find(|&step| layout.key_after(step) == key))
            .expect("each position of a path follows from the one before");
        layout.make(step, start);
        line::play_in_engine(&mut position, step)
    });
    moves.collect()
}
