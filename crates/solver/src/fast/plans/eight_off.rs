//! Fitted with the `tune` example; docs/solver.md has the command.

use crate::fast::Plan;
use crate::fast::score::Weights;
use crate::packed::Scope::*;

/// Any restarts cut off the slow tail. The last plan has no limit, and proves losses.
pub const PLANS: [Plan; 2] = [
    Plan {
        scope: BySuit,
        limit: 1000,
        crowding: 0,
        weights: Weights {
            card_in_play: 95,
            card_in_cell: 99,
            rank_in_cell: 2,
            column_in_use: 440,
            low_base: 39,
            cramped: [436, 143, 66],
            anchor: 65,
            anchor_over_lower: 14,
            anchor_over_own_suit: 37,
            card_on_anchor: 107,
            card_on_deep_column: -4,
            card_over_low_card: 54,
            card_over_next: 60,
            card_over_nearest: 33,
            run_with_nowhere_to_go: 57,
            cell_with_nowhere_to_go: 228,
            clear_gain: 110,
            impatience: 127,
        },
    },
    Plan {
        scope: BySuit,
        limit: usize::MAX,
        crowding: 0,
        weights: Weights {
            card_in_play: 66,
            card_in_cell: 205,
            rank_in_cell: -10,
            column_in_use: 284,
            low_base: 27,
            cramped: [463, 109, -22],
            anchor: 91,
            anchor_over_lower: -20,
            anchor_over_own_suit: -70,
            card_on_anchor: 101,
            card_on_deep_column: 15,
            card_over_low_card: -30,
            card_over_next: 54,
            card_over_nearest: -57,
            run_with_nowhere_to_go: 173,
            cell_with_nowhere_to_go: 158,
            clear_gain: 138,
            impatience: -25,
        },
    },
];
