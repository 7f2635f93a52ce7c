//! One key for all the positions that differ only in which of two twins lies where.

use super::cards::{self, Cards, twins};
use super::{Key, Layout};

/// The second card of each pair of twins.
const SECOND_TWINS: Cards = cards::of_suit(1) | cards::of_suit(3);

impl<const N: usize> Layout<N> {
    /// The key once twins among `pairs` have changed places, so that the first of each pair lies in
    /// the earlier run. Anchors and the cards beneath them stay where they are.
    #[inline(always)]
    pub fn key_with_twins_in_order(&self, pairs: Cards) -> Key {
        let loose = pairs & !self.buried & !self.key.anchors();
        let free_pairs = loose & twins(loose);
        let mut runs = self.runs;
        // This order is the same whichever twin a run has.
        runs.sort_unstable_by_key(|&run| run | twins(run & free_pairs));
        let (mut met, mut met_first) = (0, 0);
        for run in runs {
            met_first |= run & !twins(met);
            met |= run;
        }
        let out_of_order = met_first & free_pairs & SECOND_TWINS;
        self.key.with_twins_swapped(out_of_order | twins(out_of_order))
    }
}
