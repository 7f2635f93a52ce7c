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
        card_in_play: 98,
        card_in_cell: 289,
        rank_in_cell: -3,
        king_in_cell: -127,
        column_in_use: 179,
        low_base: 30,
        cramped: [594, 111, 42],
        anchor: -59,
        anchor_over_lower: -24,
        anchor_over_own_suit: 91,
        king_anchor: -61,
        bare_anchor: 121,
        card_on_anchor: 156,
        card_on_deep_column: -1,
        card_over_low_card: 68,
        card_over_ace_to_three: 23,
        next_buried: -52,
        card_over_next: 111,
        card_over_nearest: 56,
        run_with_nowhere_to_go: 216,
        cell_with_nowhere_to_go: 256,
        base_with_nowhere_to_go: -33,
        fitting_pair: -46,
        clear_gain: 319,
        impatience: -87,
    },
}];
