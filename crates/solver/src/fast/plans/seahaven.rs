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
        card_in_play: 103,
        card_in_cell: 252,
        rank_in_cell: -7,
        king_in_cell: 0,
        column_in_use: 289,
        low_base: 40,
        cramped: [547, 109, 1],
        anchor: -31,
        anchor_over_lower: 6,
        anchor_over_own_suit: 65,
        king_anchor: 0,
        bare_anchor: 0,
        card_on_anchor: 156,
        card_on_deep_column: -10,
        card_over_low_card: 39,
        card_over_ace_to_three: 0,
        next_buried: 0,
        card_over_next: 102,
        card_over_nearest: 47,
        run_with_nowhere_to_go: 183,
        cell_with_nowhere_to_go: 253,
        base_with_nowhere_to_go: 0,
        fitting_pair: 0,
        clear_gain: 166,
        impatience: -91,
    },
}];
