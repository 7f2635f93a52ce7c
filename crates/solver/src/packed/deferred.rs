//! A complete search of fewer positions, in which each move to a cell waits until it is needed.
//!
//! Call a position *looser* than another if moves to cells, and no others, lead from it to the other.
//! Whatever else the other can do, the looser one can do in one step: it sends to cells what lies
//! on the card and on its destination, makes the move, and is again the looser. A card that leaves
//! a cell only loosens a position, so all that can are sent at once.

use super::cards::{self, Card, Cards, lowest, next_home, only, rank};
use super::{ByCard, CELL, HOME, Layout, Start, Step};

/// The cards that the empty cells could uncover.
struct Uncovered {
    in_columns: Cards,
    /// For each card, where it is and how many cards lie on it.
    places: ByCard<(u8, u8)>,
    /// A bit for each column that could be emptied.
    floors: u64,
}

impl<const N: usize> Layout<N> {
    #[inline(always)]
    pub(super) fn list_deferred(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let Uncovered { in_columns, mut places, floors } = self.uncovered(start);
        for card in cards::each(next_home(self.key.home()) & in_columns) {
            steps.push(Step::new(card, places[card].0, HOME).after_digging(places[card].1, 0));
        }
        let taken_back = self.unsafe_at_home(start);
        for card in cards::each(taken_back) {
            places[card] = (HOME, self.home_ranks[card % 4] - 1 - rank(card) as u8);
        }
        let mut push = |card: Card, (to, at_target): (u8, u8)| {
            let (from, at_source) = places[card];
            if from != to && at_source + at_target <= self.empty_cells {
                steps.push(Step::new(card, from, to).after_digging(at_source, at_target));
            } else if from == to && at_source + 1 < at_target {
                // It goes to a cell itself, and comes back lower down.
                steps.push(Step::new(card, CELL, to).after_digging(0, at_target));
            }
        };
        let movable = in_columns | self.key.cells() | taken_back;
        for card in cards::each(movable & start.fitting_on(in_columns)) {
            for on in cards::each(start.parents(card) & in_columns) {
                push(card, places[on]);
            }
        }
        for card in cards::each(movable & start.starters() & !self.key.on_floor()) {
            for to in cards::each(floors) {
                push(card, (to as u8, self.heights[to]));
            }
        }
    }

    /// A card in a cell that can leave it, and where to.
    #[inline(always)]
    pub(super) fn way_out_of_cell(&self, start: &Start<N>) -> Option<Step> {
        let in_cells = |cards| cards::each(self.key.cells() & cards).next();
        if let Some(card) = in_cells(start.fitting_on(self.tops)) {
            Some(Step::new(card, CELL, self.place_of(lowest(start.parents(card) & self.tops))))
        } else if let Some(card) = in_cells(next_home(self.key.home())) {
            Some(Step::new(card, CELL, HOME))
        } else {
            Some(Step::new(in_cells(start.starters())?, CELL, self.first_empty_column()?))
        }
    }

    #[inline(always)]
    fn uncovered(&self, start: &Start<N>) -> Uncovered {
        let mut found = Uncovered { in_columns: 0, places: [(CELL, 0); _], floors: 0 };
        for column in 0..start.columns() {
            let mut run = self.runs[column];
            let mut lead = self.leads[column];
            for cover in 0..self.heights[column].min(self.empty_cells + 1) {
                if run == 0 {
                    run = start.uncovers[lead.anchor()];
                    lead = start.uncovered_lead[lead.anchor()];
                }
                found.places[lowest(run)] = (column as u8, cover);
                found.in_columns |= only(lowest(run));
                run &= run - 1;
            }
            found.floors |= u64::from(self.heights[column] <= self.empty_cells) << column;
        }
        found
    }
}
