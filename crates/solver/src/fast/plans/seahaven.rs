//! Fitted with the `tune` example; docs/solver.md has the command.

use crate::fast::Plan;
use crate::fast::score::Weights;
use crate::packed::Scope::*;

/// Restarts cut off the slow tail. The last plan has no limit, and proves losses.
pub const PLANS: [Plan; 2] = [
    Plan {
        scope: BySuit,
        limit: 1500,
        crowding: 0,
        weights: Weights {
            card_in_play: 55,
            card_in_cell: 175,
            rank_in_cell: 1,
            column_in_use: 282,
            low_base: 41,
            cramped: [437, 146, 52],
            anchor: 18,
            anchor_over_lower: -64,
            anchor_over_own_suit: -4,
            card_on_anchor: 146,
            card_on_deep_column: -4,
            card_over_low_card: 54,
            card_over_next: 68,
            card_over_nearest: 53,
            run_with_nowhere_to_go: 133,
            cell_with_nowhere_to_go: 155,
            clear_gain: 149,
            impatience: -32,
        },
    },
    Plan {
        scope: BySuit,
        limit: usize::MAX,
        crowding: 0,
        weights: Weights {
            card_in_play: 43,
            card_in_cell: 352,
            rank_in_cell: -14,
            column_in_use: 456,
            low_base: 35,
            cramped: [467, 88, -28],
            anchor: 49,
            anchor_over_lower: -66,
            anchor_over_own_suit: 19,
            card_on_anchor: 131,
            card_on_deep_column: 7,
            card_over_low_card: -21,
            card_over_next: 58,
            card_over_nearest: -62,
            run_with_nowhere_to_go: 126,
            cell_with_nowhere_to_go: 223,
            clear_gain: 104,
            impatience: 71,
        },
    },
];
