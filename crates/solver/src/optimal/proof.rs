//! The proof that no win is shorter: an A* search that rules out one length after another.
//!
//! A line's cost is its moves less one for each card that is not home at the start. A position's
//! total is the cost of reaching it plus the lifts that [`Deadlocks`] needs from there, so no win
//! through it costs less. A round stores every position whose total is within the bound. If none is won,
//! the bound rises by one. Positions beyond it are never stored: the next round finds them again.

use std::hint::black_box;

use crate::deadlocks::Deadlocks;
use crate::line;
use crate::packed::{Layout, Scope, Start, Step};
use crate::processor::with_bit_instructions;
use crate::tree::{NONE, NodeId, Tree};

pub const SCOPE: Scope = Scope::Shortest;

pub enum RoundEnd {
    Won(Vec<Step>),
    /// The bound has risen.
    RuledOut,
    OutOfBudget,
}

pub struct Proof<const N: usize> {
    deadlocks: Deadlocks<N>,
    /// A node's note is the lowest known cost of reaching it.
    tree: Tree,
    /// No win costs less.
    bound: u8,
    /// The nodes before this one are from earlier rounds, and have yet to be expanded in this one.
    unexpanded: NodeId,
    /// Those of this round. The newest goes first, which reaches a win sooner.
    open: Vec<(NodeId, Layout<N>)>,
    children: Vec<(Layout<N>, u8)>,
    steps: Vec<Step>,
}

impl<const N: usize> Proof<N> {
    pub fn new(start: &Start<N>, limit: usize) -> Proof<N> {
        let (mut deadlocks, root) = (Deadlocks::new(start), Layout::root(start, SCOPE));
        let mut tree = Tree::new(limit);
        tree.insert(root.key, NONE);
        tree.nodes[0].note = 0;
        Proof {
            bound: deadlocks.fewest_moves(&root) as u8,
            deadlocks,
            tree,
            unexpanded: 0,
            open: vec![(0, root)],
            children: Vec::new(),
            steps: Vec::new(),
        }
    }

    pub fn stored(&self) -> usize {
        self.tree.len()
    }

    pub fn bound(&self) -> usize {
        self.bound.into()
    }

    /// The most positions that it may have stored from now on.
    pub fn set_limit(&mut self, positions: usize) {
        self.tree.set_limit(positions);
    }

    /// Expands up to so many positions, and says so if the round has ended.
    pub fn run(&mut self, start: &Start<N>, expansions: usize) -> Option<RoundEnd> {
        with_bit_instructions(
            #[inline(always)]
            || self.search(start, expansions),
        )
    }

    #[inline(always)]
    fn search(&mut self, start: &Start<N>, expansions: usize) -> Option<RoundEnd> {
        for _ in 0..expansions {
            let Some((id, layout)) = self.next_to_expand(start) else {
                let Some(bound) = self.bound.checked_add(1) else {
                    return Some(RoundEnd::OutOfBudget);
                };
                (self.bound, self.unexpanded) = (bound, self.tree.len() as NodeId);
                return Some(RoundEnd::RuledOut);
            };
            if layout.key.is_won() {
                return Some(RoundEnd::Won(line::steps_along(&self.tree.path(id), start, SCOPE)));
            }
            if !self.expand(id, &layout, start) {
                return Some(RoundEnd::OutOfBudget);
            }
        }
        None
    }

    #[inline(always)]
    fn next_to_expand(&mut self, start: &Start<N>) -> Option<(NodeId, Layout<N>)> {
        if let Some(newest) = self.open.pop() {
            return Some(newest);
        }
        self.unexpanded = self.unexpanded.checked_sub(1)?;
        Some((self.unexpanded, Layout::unpack(self.tree.key(self.unexpanded), start)))
    }

    /// Returns whether there was room for all that follow.
    #[inline(always)]
    fn expand(&mut self, id: NodeId, layout: &Layout<N>, start: &Start<N>) -> bool {
        let cost = self.tree.nodes[id as usize].note as u8;
        layout.list_steps(start, SCOPE, &mut self.steps);
        self.children.clear();
        for &step in &self.steps {
            let Some(left) = (self.bound - cost).checked_sub(step.cost()) else { continue };
            let child = layout.after(step, start, SCOPE.autoplay(), |_| {});
            if self.deadlocks.fewest_moves(&child) <= left.into() {
                self.children.push((child, cost + step.cost()));
            }
        }
        // The table is far larger than any cache, so all the children's entries are fetched at once.
        black_box(
            self.children.iter().fold(0, |all, (child, _)| all ^ self.tree.first_entry(&child.key)),
        );
        for &(ref child, cost) in &self.children {
            let known = match self.tree.find(&child.key) {
                None if !self.deadlocks.may_win_within(child, (self.bound - cost).into()) => None,
                None if self.tree.is_full() => return false,
                None => self.tree.insert(child.key, id),
                known => known,
            };
            if let Some(child_id) = known
                && let node = &mut self.tree.nodes[child_id as usize]
                && u32::from(cost) < node.note
            {
                (node.parent, node.note) = (id, cost.into());
                self.open.push((child_id, *child));
            }
        }
        true
    }
}
