//! A stronger and slower bound, in which the cards that have been built on others take part too.
//!
//! The argument is the same: such a card goes home from where it lies, or a move takes it away, and
//! one lift removes its whole run. Being slow, it only tells whether so many lifts can do.

use super::{Deadlocks, Remains, circle};
use crate::packed::cards::{self, Cards, before, lowest, only};
use crate::packed::{Key, Layout};

const CACHE_SIZE: usize = 1 << 16;

/// What has been found for some cards that were left.
#[derive(Clone, Copy)]
pub struct Known {
    cards: Key,
    too_few: i32,
    enough: i32,
}

impl<const N: usize> Deadlocks<N> {
    /// Whether so many lifts could be enough.
    pub fn may_win_within(&mut self, layout: &Layout<N>, lifts: usize) -> bool {
        self.known.resize(CACHE_SIZE, Known { cards: Key::ALL_HOME, too_few: 0, enough: 0 });
        let (remains, blocked) = self.unblocked(layout);
        let runs = layout.runs.iter().filter(|&&run| run & blocked == 0);
        let built = runs.fold(0, |all, run| all | run) & !layout.key.anchors();
        let lifts = lifts as i32 - cards::count(blocked) as i32;
        self.is_enough(layout, remains, built, lifts)
    }

    /// `built` has the cards of the top runs that are left, but for their anchors.
    fn is_enough(
        &mut self,
        layout: &Layout<N>,
        mut remains: Remains<N>,
        mut built: Cards,
        mut lifts: i32,
    ) -> bool {
        lifts -= i32::from(self.settle_built(layout, &mut remains, &mut built));
        if built == 0 {
            return lifts >= self.cached(remains).into();
        }
        let cards = layout.key.of_only(remains.cards | built);
        let place = cards.hash() as usize % CACHE_SIZE;
        let mut known = self.known[place];
        if known.cards != cards {
            known = Known {
                cards,
                too_few: i32::from(self.cached(remains).max(1)) - 1,
                enough: i32::MAX,
            };
        }
        if known.too_few < lifts && lifts < known.enough {
            if self.has_lift_that_is_enough(layout, remains, built, lifts) {
                known.enough = lifts;
            } else {
                known.too_few = lifts;
            }
        }
        self.known[place] = known;
        lifts >= known.enough
    }

    fn has_lift_that_is_enough(
        &mut self,
        layout: &Layout<N>,
        remains: Remains<N>,
        built: Cards,
        lifts: i32,
    ) -> bool {
        let waits_for = |column: usize| {
            let run = layout.runs[column] & built;
            let top = if run == 0 { usize::from(remains.tops[column]) } else { lowest(run) };
            let needed = only(lowest((remains.cards | built) & before(top)));
            let holds = |column: &usize| {
                let top = usize::from(remains.tops[*column]);
                (layout.runs[*column] & built | self.beneath[top] | self.itself(top)) & needed != 0
            };
            (0..N).find(holds).unwrap_or(column)
        };
        let first = layout.runs.iter().position(|run| run & built != 0).unwrap_or(0);
        cards::each(circle(first, waits_for)).any(|column| {
            let mut after = remains;
            if self.is_anchored(after.tops[column]) {
                self.lift(&mut after, column);
            }
            self.is_enough(layout, after, built & !layout.runs[column], lifts - 1)
        })
    }

    /// As [`Deadlocks::settle`], but a column waits until its built cards have gone home.
    #[inline(always)]
    fn settle_built(&self, layout: &Layout<N>, remains: &mut Remains<N>, built: &mut Cards) -> u8 {
        let mut lifts = 0;
        loop {
            let at_first = remains.cards | *built;
            for column in 0..N {
                let mut run = layout.runs[column] & *built;
                // A card alone on the floor is in nobody's way.
                while run != 0
                    && ((remains.cards | *built) & before(lowest(run)) == 0
                        || cards::top(run) & layout.key.on_floor() != 0)
                {
                    *built ^= cards::top(run);
                    run &= run - 1;
                }
                if run == 0 {
                    lifts += self.settle_column(remains, column, *built);
                }
            }
            self.drop_floors(remains);
            if remains.cards | *built == at_first {
                return lifts;
            }
        }
    }
}
