//! Short lines: a beam search, ranked by a small network over a lower bound and other features.
//!
//! Every card goes home once in any line, so only the other moves count as levels.

pub mod deadlocks;
pub mod features;
pub mod network;

use crate::packed::cards;
use crate::packed::{HOME, Key, Layout, Scope, Start, Step};
use crate::tree::{NONE, NodeId, Tree};
use deadlocks::Deadlocks;
use features::Features;
use network::Network;

pub const SCOPE: Scope = Scope::Narrow;

/// The score above the node's id, so that plain integers sort as the nodes should.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(u64);

impl Candidate {
    fn new(score: f32, id: NodeId) -> Candidate {
        let steps_above_lowest = (score * 1024.0) as i32 as u32 ^ 1 << 31;
        Candidate(u64::from(steps_above_lowest) << 32 | u64::from(id))
    }

    pub fn id(self) -> NodeId {
        self.0 as NodeId
    }
}

pub struct Beam {
    network: Network,
    pub deadlocks: Deadlocks,
    pub tree: Tree,
    /// The level being expanded, the best last.
    pub level: Vec<Candidate>,
    next_level: Vec<Candidate>,
    /// The number of stored positions at which this level has had its share of the budget.
    level_ends_at: usize,
    budget: usize,
    pub win: Option<NodeId>,
    steps: Vec<Step>,
}

impl Beam {
    pub fn new(start: &Start, budget: usize) -> Beam {
        Beam::with_network(start, budget, Network::trained())
    }

    pub fn with_network(start: &Start, budget: usize, network: Network) -> Beam {
        let mut beam = Beam {
            network,
            deadlocks: Deadlocks::new(start),
            tree: Tree::new(budget),
            level: Vec::new(),
            next_level: Vec::new(),
            level_ends_at: 0,
            budget,
            win: None,
            steps: Vec::with_capacity(64),
        };
        let mut root = start.layout;
        root.autoplay(start, SCOPE.autoplay(), |_| {});
        beam.add(&root, NONE, start);
        beam
    }

    pub fn stored(&self) -> usize {
        self.tree.len()
    }

    /// Searches until it has stored `pause_at` positions, or ends with or without a winning path.
    pub fn run(&mut self, start: &Start, pause_at: usize) -> Option<Option<Vec<Key>>> {
        while self.win.is_none() && !self.tree.is_full() {
            if self.tree.len() >= pause_at {
                return None;
            }
            if !self.expand_best(start) && !self.begin_level(start) {
                break;
            }
        }
        Some(self.win.map(|id| self.tree.path(id)))
    }

    /// Returns whether the level had a node left, and a share of the budget for it.
    pub fn expand_best(&mut self, start: &Start) -> bool {
        let has_share = self.tree.len() < self.level_ends_at;
        let Some(best) = self.level.pop().filter(|_| has_share) else { return false };
        let layout = Layout::unpack(self.tree.key(best.id()), start);
        let mut steps = std::mem::take(&mut self.steps);
        layout.list_steps(start, SCOPE, &mut steps);
        for &step in steps.iter().filter(|step| step.to != HOME) {
            if !self.tree.contains(&layout.key_after(step)) {
                self.add(&layout.after(step, start, SCOPE.autoplay(), |_| {}), best.id(), start);
            }
        }
        self.steps = steps;
        true
    }

    /// Returns whether there is another level.
    pub fn begin_level(&mut self, start: &Start) -> bool {
        std::mem::swap(&mut self.level, &mut self.next_level);
        self.next_level.clear();
        let Some(best) = self.level.iter().min() else { return false };

        // The last levels are easy, so the share is of somewhat fewer levels than remain.
        let layout = Layout::unpack(self.tree.key(best.id()), start);
        let levels_left = 3 + self.deadlocks.fewest_moves(&layout) * 2 / 3;
        let share = ((self.budget - self.tree.len()) / levels_left).max(1);
        self.level_ends_at = self.tree.len() + share;

        let most_expanded = share / 2 + 1;
        if self.level.len() > most_expanded {
            self.level.select_nth_unstable(most_expanded);
            self.level.truncate(most_expanded);
        }
        self.level.sort_unstable_by(|first, second| second.cmp(first));
        true
    }

    /// Adds a position to the next level, with those that further moves home reach from it.
    fn add(&mut self, layout: &Layout, parent: NodeId, start: &Start) {
        if self.tree.is_full() {
            return;
        }
        let Some(id) = self.tree.insert(layout.key, parent) else { return };
        if layout.key.is_won() {
            self.win = Some(id);
        }
        let features = Features::of(layout, start, &mut self.deadlocks);
        self.next_level.push(Candidate::new(self.network.score(&features), id));
        for card in cards::each(layout.playable()) {
            let step = Step::new(card, layout.place_of(card), HOME);
            self.add(&layout.after(step, start, SCOPE.autoplay(), |_| {}), id, start);
        }
    }
}
