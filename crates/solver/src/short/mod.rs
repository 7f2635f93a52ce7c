//! Short lines: a beam search, ranked by a small network over a lower bound and other features.
//!
//! Every card goes home once in any line, so only the other moves count as levels.

pub mod features;
pub mod network;
mod tidying;

use freecell_engine::{Move, Position};

use crate::deadlocks::Deadlocks;
use crate::line;
use crate::packed::cards;
use crate::packed::{HOME, Layout, Scope, Start, Step};
use crate::tree::{NONE, NodeId, Tree};
use features::Features;
use network::Network;
pub use tidying::tidied;

pub const SCOPE: Scope = Scope::WideDigging;

/// Keeps depths within a byte. No line this long is worth finding.
const DEEPEST: u8 = 240;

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

pub struct Beam<const N: usize> {
    network: Network,
    pub deadlocks: Deadlocks<N>,
    pub tree: Tree,
    /// The level being expanded, the best last.
    pub level: Vec<Candidate>,
    /// The levels to come, by their number modulo the length. No step has `N` moves.
    later: [Vec<Candidate>; N],
    pub depth: u8,
    /// For each node, the fewest moves known to reach it.
    pub depths: Vec<u8>,
    /// The number of stored positions at which this level has had its share of the budget.
    level_ends_at: usize,
    budget: usize,
    pub win: Option<NodeId>,
    /// If they count against a node: for each, how many cards went home before they were safe.
    pub sent_early: Option<Vec<u8>>,
    /// No position is stored from which a win must cost this much.
    pub cost_to_beat: usize,
    steps: Vec<Step>,
}

impl<const N: usize> Beam<N> {
    pub fn new(start: &Start<N>, budget: usize) -> Beam<N> {
        Beam::with_network(start, budget, Network::trained())
    }

    pub fn with_network(start: &Start<N>, budget: usize, network: Network) -> Beam<N> {
        let mut beam = Beam {
            network,
            deadlocks: Deadlocks::new(start),
            tree: Tree::new(budget),
            level: Vec::new(),
            later: [const { Vec::new() }; N],
            depth: 0,
            depths: Vec::with_capacity(1024),
            level_ends_at: 0,
            budget,
            win: None,
            sent_early: None,
            cost_to_beat: usize::MAX,
            steps: Vec::with_capacity(64),
        };
        beam.add(&Layout::root(start, SCOPE), NONE, 1, start);
        beam
    }

    pub fn stored(&self) -> usize {
        self.tree.len()
    }

    /// Searches until it has stored `pause_at` positions, and returns whether it has ended.
    pub fn run(&mut self, start: &Start<N>, pause_at: usize) -> bool {
        while !self.is_over() {
            if self.tree.len() >= pause_at {
                return false;
            }
            if !self.expand_best(start) && !self.begin_level(start) {
                break;
            }
        }
        true
    }

    /// Its win, if that has fewer moves than `known`.
    pub fn shorter_line(
        &self,
        known: &[Move],
        position: &Position,
        start: &Start<N>,
    ) -> Option<Vec<Move>> {
        let steps = line::steps_along(&self.tree.path(self.win?), start, SCOPE);
        Some(line::moves(&steps, position, start, SCOPE)).filter(|line| line.len() < known.len())
    }

    /// Whether the budget is spent, or no level that is left could beat the win.
    pub fn is_over(&self) -> bool {
        self.tree.is_full()
            || self.win.is_some_and(|win| self.depths[win as usize] <= self.depth + 1)
    }

    /// Returns whether the level had a node left, and a share of the budget for it.
    pub fn expand_best(&mut self, start: &Start<N>) -> bool {
        let has_share = self.tree.len() < self.level_ends_at;
        let Some(best) = self.level.pop().filter(|_| has_share) else { return false };
        // It has since been reached in fewer moves, and expanded there.
        if self.depths[best.id() as usize] < self.depth {
            return true;
        }
        let layout = Layout::unpack(self.tree.key(best.id()), start);
        let mut steps = std::mem::take(&mut self.steps);
        layout.list_steps(start, SCOPE, &mut steps);
        for &step in steps.iter().filter(|step| step.cost() > 0) {
            let child = layout.after(step, start, SCOPE.autoplay(), |_| {});
            self.add(&child, best.id(), self.depth + step.cost(), start);
        }
        self.steps = steps;
        true
    }

    /// Returns whether there is another level.
    pub fn begin_level(&mut self, start: &Start<N>) -> bool {
        if self.later.iter().all(Vec::is_empty) || self.depth == DEEPEST {
            return false;
        }
        self.depth += 1;
        self.level.clear();
        std::mem::swap(&mut self.level, &mut self.later[usize::from(self.depth) % N]);
        let Some(best) = self.level.iter().min() else { return true };

        // The bound falls short of the levels that remain, which leaves less for the easy last ones.
        let layout = Layout::unpack(self.tree.key(best.id()), start);
        let levels_left = 3 + self.deadlocks.fewest_moves(&layout);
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

    /// Each costs the player a tap, and so counts as much as a move.
    fn cost_of_early_cards(
        &mut self,
        layout: &Layout<N>,
        id: NodeId,
        parent: NodeId,
        start: &Start<N>,
    ) -> f32 {
        let Some(sent_early) = &mut self.sent_early else { return 0.0 };
        sent_early.resize(self.tree.len(), 0);
        let early = layout.unsafe_at_home(start) & !self.tree.key(parent).home();
        sent_early[id as usize] = sent_early[parent as usize] + early.count_ones() as u8;
        f32::from(sent_early[id as usize])
    }

    /// Adds a position to the level of its depth, with those that further moves home reach from it.
    fn add(&mut self, layout: &Layout<N>, parent: NodeId, depth: u8, start: &Start<N>) {
        // Depths begin at one.
        if self.cost_to_beat < usize::MAX
            && usize::from(depth) + self.deadlocks.fewest_moves(layout) > self.cost_to_beat
        {
            return;
        }
        let id = match self.tree.find(&layout.key) {
            Some(known) if self.depths[known as usize] <= depth => return,
            Some(known) => {
                self.tree.nodes[known as usize].parent = parent;
                self.depths[known as usize] = depth;
                known
            }
            None if self.tree.is_full() => return,
            None => {
                self.depths.push(depth);
                self.tree.insert(layout.key, parent).expect("it was not found")
            }
        };
        if layout.key.is_won() {
            self.win = Some(id);
        }
        let features = Features::of(layout, start, &mut self.deadlocks);
        let score =
            self.network.score(&features) + self.cost_of_early_cards(layout, id, parent, start);
        self.later[usize::from(depth) % N].push(Candidate::new(score, id));
        for card in cards::each(layout.playable()) {
            let step = Step::new(card, layout.place_of(card), HOME);
            self.add(&layout.after(step, start, SCOPE.autoplay(), |_| {}), id, depth, start);
        }
    }
}
