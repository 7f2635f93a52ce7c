//! Any win, or a proof that there is none: best-first search.

mod crowding;
mod lookalikes;
mod plan;
mod plans;
mod queue;
pub mod score;
#[cfg(test)]
mod tests;

use crate::line;
use crate::packed::{Layout, Scope, Start, Step};
use crate::processor::with_bit_instructions;
use crate::tree::{NONE, NodeId, Tree};
use crowding::Crowding;
use lookalikes::Lookalikes;
pub use plan::Plan;
pub use plans::plans;
use queue::Queue;
use score::Scorer;

/// Most searches end within this many positions, and keep them laid out to save unpacking them.
const LAYOUTS_KEPT: usize = 2048;

pub enum Ending {
    Won(Vec<Step>),
    /// Every position within the scope has been seen.
    Exhausted,
    OutOfBudget,
}

/// One search under one plan.
pub struct Attempt<const N: usize> {
    scope: Scope,
    scorer: Scorer,
    crowding: Crowding,
    lookalikes: Option<Lookalikes>,
    tree: Tree,
    layouts: Vec<Layout<N>>,
    /// The step that led to each of those but the first.
    arrivals: Vec<Step>,
    queue: Queue,
    pub expansions: usize,
    steps: Vec<Step>,
}

impl<const N: usize> Attempt<N> {
    pub fn new(start: &Start<N>, plan: &Plan, budget: usize) -> Attempt<N> {
        let limit = plan.limit.min(budget);
        let mut attempt = Attempt {
            scope: plan.scope,
            scorer: Scorer::new(start, &plan.weights),
            crowding: Crowding::new(plan.crowding, plan.limit),
            lookalikes: (plan.scope == Scope::Deferred).then(|| Lookalikes::new(limit)),
            tree: Tree::new(limit),
            layouts: Vec::with_capacity(LAYOUTS_KEPT),
            arrivals: Vec::with_capacity(LAYOUTS_KEPT),
            queue: Queue::new(),
            expansions: 0,
            steps: Vec::with_capacity(64),
        };
        let root = Layout::root(start, plan.scope);
        if let Some(id) = attempt.tree.insert(root.key, NONE) {
            attempt.layouts.push(root);
            attempt.queue.push(&mut attempt.tree, id, attempt.scorer.score(&root, start));
        }
        attempt
    }

    pub fn stored(&self) -> usize {
        self.tree.len()
    }

    /// Searches until it ends, or has stored `pause_at` positions.
    pub fn run(&mut self, start: &Start<N>, pause_at: usize) -> Option<Ending> {
        with_bit_instructions(
            #[inline(always)]
            || self.search(start, pause_at),
        )
    }

    #[inline(always)]
    fn search(&mut self, start: &Start<N>, pause_at: usize) -> Option<Ending> {
        while self.tree.len() < pause_at {
            let Some((id, score)) = self.queue.pop(&self.tree) else {
                match self.lookalikes.as_mut().and_then(Lookalikes::take_for_another_round) {
                    Some(queue) => self.queue = queue,
                    None => return Some(Ending::Exhausted),
                }
                continue;
            };
            let layout = match self.layouts.get(id as usize) {
                Some(&layout) => layout,
                None => Layout::unpack(self.tree.key(id), start),
            };
            if layout.key.is_won() {
                return Some(Ending::Won(Vec::new()));
            }
            if let Some(lookalikes) = &mut self.lookalikes
                && !lookalikes.admits(id, &layout)
            {
                lookalikes.set_aside(&mut self.tree, id, score);
                continue;
            }
            self.expansions += 1;
            let handicap = self.scorer.handicap(self.expansions);
            layout.list_first_steps(start, self.scope, &mut self.steps);
            let first_steps = self.steps.len();
            for index in 0.. {
                if index == first_steps {
                    layout.add_later_steps(start, self.scope, &mut self.steps);
                }
                let Some(&step) = self.steps.get(index) else { break };
                if step.digs == [0; 2] && self.tree.contains(&layout.key_after(step)) {
                    continue;
                }
                let child = layout.after(step, start, self.scope.autoplay(), |_| {});
                if child.is_stuck_for_good(start) {
                    continue;
                }
                if self.tree.is_full() && !self.tree.contains(&child.key) {
                    return Some(Ending::OutOfBudget);
                }
                let Some(child_id) = self.tree.insert(child.key, id) else { continue };
                if self.layouts.len() < LAYOUTS_KEPT {
                    self.layouts.push(child);
                    self.arrivals.push(step);
                }
                if child.key.is_won() {
                    return Some(Ending::Won(self.steps_to(child_id, start)));
                }
                let child_score =
                    self.scorer.score(&child, start) + handicap + self.crowding.add(&child.key);
                self.queue.push(&mut self.tree, child_id, child_score);
                // A clear gain is followed at once. The other moves wait, and are mostly spared.
                if child_score + self.scorer.clear_gain() < score {
                    self.queue.push(&mut self.tree, id, score);
                    break;
                }
            }
        }
        None
    }

    fn steps_to(&self, id: NodeId, start: &Start<N>) -> Vec<Step> {
        if id as usize >= LAYOUTS_KEPT {
            return line::steps_along(&self.tree.path(id), start, self.scope);
        }
        let ancestry = self.tree.ancestry(id);
        ancestry.iter().rev().skip(1).map(|&id| self.arrivals[id as usize - 1]).collect()
    }
}
