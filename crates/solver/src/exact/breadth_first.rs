use crate::packed::{ANY_GAME, Layout, Scope, Start, Step};
use crate::tree::{MAX_NODES, NONE, NodeId, Tree};

/// The tree is its own queue.
pub struct BreadthFirst {
    pub tree: Tree,
    pub expanded: usize,
    steps: Vec<Step>,
}

impl BreadthFirst {
    pub fn new(start: &Start<ANY_GAME>, budget: usize) -> BreadthFirst {
        let mut tree = Tree::new(budget.min(MAX_NODES));
        tree.insert(start.key, NONE);
        BreadthFirst { tree, expanded: 0, steps: Vec::with_capacity(64) }
    }

    /// Stores each new child that is wanted, under the id that it was asked with. `None` means
    /// that there was no room for one.
    pub fn expand_next(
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
