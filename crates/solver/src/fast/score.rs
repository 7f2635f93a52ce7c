//! How far a position looks from a win.

use crate::packed::cards::{self, Cards, KINGS, next_home, rank};
use crate::packed::{Layout, Lead, Start};

/// What each feature of a position costs.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub card_in_play: i32,
    pub card_in_cell: i32,
    /// For each rank of a card in a cell.
    pub rank_in_cell: i32,
    pub king_in_cell: i32,
    pub column_in_use: i32,
    /// For each rank by which the base of an ordered column falls short of a king.
    pub low_base: i32,
    /// With no, one and two cells or columns empty.
    pub cramped: [i32; 3],
    pub anchor: i32,
    /// For an anchor above a lower card, and above a lower card of its suit.
    pub anchor_over_lower: i32,
    pub anchor_over_own_suit: i32,
    /// For an anchor that is a king, and for one with no card on it.
    pub king_anchor: i32,
    pub bare_anchor: i32,
    /// For each card of a top run that has an anchor, and for each card beneath that.
    pub card_on_anchor: i32,
    pub card_on_deep_column: i32,
    /// For each card over an unrelated card, times how many ranks that one is below a king.
    pub card_over_low_card: i32,
    /// For each card over an unrelated ace, two or three.
    pub card_over_ace_to_three: i32,
    /// For each buried card that a foundation takes next.
    pub next_buried: i32,
    /// For each card over one that a foundation takes next, and over the least buried of those.
    pub card_over_next: i32,
    pub card_over_nearest: i32,
    /// For each anchored top run that could be built on another column, room aside.
    pub run_with_nowhere_to_go: i32,
    /// For each card in a cell that fits on no column.
    pub cell_with_nowhere_to_go: i32,
    /// For each ordered column whose base fits on no other.
    pub base_with_nowhere_to_go: i32,
    /// Among the cards in cells and the anchors of top runs, for each that fits on another.
    pub fitting_pair: i32,
    /// A move that lowers the cost by more than this is followed before others are tried.
    pub clear_gain: i32,
    /// How fast new positions lose out to old ones, which gets a search out of a hopeless region.
    pub impatience: i32,
}

/// Weights are in units of this much of a score.
const SCALE: i32 = 16;
const ACES_TO_THREES: Cards = cards::below_rank_of(3 * 4);

pub struct Scorer {
    weights: Weights,
    /// For each lead, a column's cost is the first number plus its height times the second.
    columns: [(i32, i32); Lead::COUNT],
    /// By the number of empty cells and columns.
    cramped: [i32; 16],
}

impl Scorer {
    pub fn new<const N: usize>(start: &Start<N>, weights: &Weights) -> Scorer {
        let mut scorer = Scorer { weights: *weights, columns: [(0, 0); _], cramped: [0; 16] };
        scorer.cramped[..3].copy_from_slice(&weights.cramped);
        for card in 0..52 {
            let cost = weights.column_in_use + weights.low_base * (12 - rank(card) as i32);
            scorer.columns[Lead::on_floor(card).index()] = (cost, 0);
        }
        for column in 0..N {
            scorer.price_anchors(start, column);
        }
        scorer
    }

    fn price_anchors<const N: usize>(&mut self, start: &Start<N>, column: usize) {
        let weights = &self.weights;
        let mut fixed = weights.column_in_use;
        let mut per_card = 0;
        let mut lowness = 0;
        for anchor in start.anchors(column) {
            let (beneath, depth) = (start.beneath[anchor], i32::from(start.depth[anchor]));
            lowness +=
                cards::each(start.uncovers[anchor]).map(|card| 12 - rank(card) as i32).sum::<i32>();
            let up_to_anchor = fixed
                + per_card * depth
                + weights.anchor
                + weights.anchor_over_lower
                    * i32::from(beneath & cards::below_rank_of(anchor) != 0)
                + weights.anchor_over_own_suit * i32::from(beneath & cards::before(anchor) != 0)
                + weights.king_anchor * i32::from(rank(anchor) == 12);
            per_card = weights.card_on_anchor
                + weights.card_on_deep_column * depth
                + weights.card_over_low_card * lowness / 16
                + weights.card_over_ace_to_three * cards::count(beneath & ACES_TO_THREES) as i32;
            fixed = up_to_anchor - per_card * depth;
            self.columns[Lead::anchored(anchor).index()] = (fixed, per_card);
        }
    }

    pub fn clear_gain(&self) -> usize {
        (self.weights.clear_gain / SCALE).max(0) as usize
    }

    /// What is added to the score of a position that is found this far into the search.
    pub fn handicap(&self, expansions: usize) -> usize {
        self.weights.impatience.max(0) as usize * (expansions as f32).sqrt() as usize / 64
    }

    #[inline(always)]
    pub fn score<const N: usize>(&self, layout: &Layout<N>, start: &Start<N>) -> usize {
        let weights = &self.weights;
        let room = layout.empty_cells + start.open_columns(layout.empty_columns);
        let mut cost = weights.card_in_cell * i32::from(start.rules.cells() - layout.empty_cells)
            + weights.rank_in_cell * i32::from(layout.ranks_in_cells)
            + self.cramped[usize::from(room) % 16];
        for (lead, &height) in layout.leads.iter().zip(&layout.heights) {
            let (fixed, per_card) = self.columns[lead.index()];
            cost += fixed + per_card * i32::from(height);
        }
        let (cells, anchors) = (layout.key.cells(), layout.key.anchors() & !layout.buried);
        let (waiting, stuck) = (cells | anchors, !start.fitting_on(layout.tops));
        for (weight, counted) in [
            (weights.king_in_cell, cells & KINGS),
            (weights.bare_anchor, anchors & layout.tops),
            (weights.next_buried, next_home(layout.key.home()) & layout.buried),
            (weights.run_with_nowhere_to_go, stuck & anchors),
            (weights.cell_with_nowhere_to_go, stuck & cells),
            (weights.base_with_nowhere_to_go, stuck & layout.key.on_floor() & !layout.buried),
            (weights.fitting_pair, waiting & start.fitting_on(waiting)),
        ] {
            cost += weight * cards::count(counted) as i32;
        }

        let mut nearest = 8;
        for suit in 0..4 {
            let (left, cover) =
                (13 - i32::from(layout.home_ranks[suit]), layout.cover(suit, 0, start));
            cost += weights.card_in_play * left + weights.card_over_next * cover;
            nearest = nearest.min(cover);
        }
        cost += weights.card_over_nearest * nearest;
        (cost / SCALE).max(0) as usize
    }
}
