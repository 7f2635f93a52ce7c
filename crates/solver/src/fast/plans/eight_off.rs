//! Fitted with the `tune` example; docs/solver.md has the command.

use crate::fast::Plan;
use crate::fast::score::Weights;
use crate::packed::Scope::*;

/// Restarts cut off the slow tail. The last plan has no limit, and proves losses.
pub const PLANS: [Plan; 2] = [
    Plan {
        scope: BySuit,
        limit: 1000,
        weights: Weights {
            card_in_play: 86,
            card_in_cell: 160,
            rank_in_cell: 5,
            column_in_use: 441,
            low_base: 28,
            cramped: [408, 154, 71],
            anchor: 95,
            anchor_over_lower: 3,
            anchor_over_own_suit: -5,
            card_on_anchor: 71,
            card_on_deep_column: -10,
            card_over_low_card: 26,
            card_over_next: 39,
            card_over_nearest: 30,
            run_with_nowhere_to_go: 104,
            cell_with_nowhere_to_go: 172,
            clear_gain: 17,
            impatience: 191,
        },
    },
    Plan {
        scope: BySuit,
        limit: usize::MAX,
        weights: Weights {
            card_in_play: 53,
            card_in_cell: 237,
            rank_in_cell: -9,
            column_in_use: 407,
            low_base: 27,
            cramped: [455, 101, -6],
            anchor: 37,
            anchor_over_lower: 28,
            anchor_over_own_suit: -2,
            card_on_anchor: 106,
            card_on_deep_column: 6,
            card_over_low_card: -24,
            card_over_next: 45,
            card_over_nearest: -45,
            run_with_nowhere_to_go: 158,
            cell_with_nowhere_to_go: 198,
            clear_gain: 89,
            impatience: 92,
        },
    },
];
