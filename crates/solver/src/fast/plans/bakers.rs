//! Fitted with the `tune` example; docs/solver.md has the command.

use crate::fast::Plan;
use crate::fast::score::Weights;
use crate::packed::Scope::*;

/// Any restarts cut off the slow tail. The last plan has no limit, and proves losses.
pub const PLANS: [Plan; 1] = [Plan {
    scope: BySuit,
    limit: usize::MAX,
    crowding: 0,
    weights: Weights {
        card_in_play: 35,
        card_in_cell: 304,
        rank_in_cell: -8,
        king_in_cell: 0,
        column_in_use: 383,
        low_base: 25,
        cramped: [562, 113, -48],
        anchor: 0,
        anchor_over_lower: 108,
        anchor_over_own_suit: 46,
        king_anchor: 0,
        bare_anchor: 0,
        card_on_anchor: 157,
        card_on_deep_column: 6,
        card_over_low_card: -20,
        card_over_ace_to_three: 0,
        next_buried: 0,
        card_over_next: 53,
        card_over_nearest: -33,
        run_with_nowhere_to_go: 179,
        cell_with_nowhere_to_go: 199,
        base_with_nowhere_to_go: 0,
        fitting_pair: 0,
        clear_gain: 260,
        impatience: -26,
    },
}];
