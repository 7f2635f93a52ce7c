//! The steps with which some shortest win begins.
//!
//! A move to a cell can wait, at no cost, for the first move that needs what it uncovers. Until then
//! the cell stays empty, which lets a run carry the card along. Only an emptied column can be worth
//! more than those cells. So a step either clears a column into the cells, or makes any other move
//! after sending to cells just what lies in its way.
//!
//! Safe cards go home at once and stay there. See [`super::Autoplay::Safe`].

use super::cards::{self, Card, Cards, lowest, next_home, only, rank};
use super::{ByCard, CELL, HOME, Layout, Start, Step};

/// Where a card lies, and how many go to cells before it is on top, or before its run is.
#[derive(Clone, Copy)]
struct Spot {
    place: u8,
    cover: u8,
    run_cover: u8,
}

/// The cards that the empty cells bring within reach.
struct Reachable {
    uncovered: Cards,
    movable: Cards,
    spots: ByCard<Spot>,
}

impl<const N: usize> Layout<N> {
    #[inline(always)]
    pub(super) fn list_shortest(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let Reachable { uncovered, movable, mut spots } = self.reachable(start, steps);
        let (home, cells, room) = (self.key.home(), self.key.cells(), self.empty_cells);
        for card in cards::each(next_home(home) & (uncovered | cells)) {
            steps
                .push(Step::new(card, spots[card].place, HOME).after_digging(spots[card].cover, 0));
        }

        let unsafe_at_home = self.unsafe_at_home(start);
        let taken_back = unsafe_at_home & !(home >> 4);
        for card in cards::each(taken_back) {
            spots[card].place = HOME;
            if room > 0 && unsafe_at_home << 4 & only(card) != 0 {
                steps.push(Step::new(card, HOME, CELL));
            }
        }

        let mut push = |card: Card, to: u8, at_target: u8, empty_columns: u8| {
            let Spot { place, cover, run_cover } = spots[card];
            let length = usize::from(cover - run_cover + 1);
            if place == to && cover + 1 < at_target {
                // It goes to a cell itself, and comes back lower down.
                steps.push(Step::new(card, CELL, to).after_digging(0, at_target));
            } else if let Some(left) = room.checked_sub(run_cover + at_target)
                && place != to
                && length <= start.longest_run(left, empty_columns)
            {
                steps.push(Step::new(card, place, to).after_digging(run_cover, at_target));
            }
        };
        let movable = movable | cells | taken_back;
        for card in cards::each(movable & start.fitting_on(uncovered)) {
            for parent in cards::each(start.parents(card) & uncovered) {
                push(card, spots[parent].place, spots[parent].cover, self.empty_columns);
            }
        }
        if let Some(to) = self.first_empty_column() {
            for card in cards::each(movable & start.starters() & !self.key.on_floor()) {
                push(card, to, 0, self.empty_columns - 1);
            }
        }
    }

    /// Also lists the steps that clear a column into the cells.
    #[inline(always)]
    fn reachable(&self, start: &Start<N>, steps: &mut Vec<Step>) -> Reachable {
        let in_cell = Spot { place: CELL, cover: 0, run_cover: 0 };
        let mut found = Reachable { uncovered: 0, movable: 0, spots: [in_cell; _] };
        for (place, (&top_run, &top_lead)) in (0..).zip(self.runs.iter().zip(&self.leads)) {
            let (mut run, mut lead, mut run_cover) = (top_run, top_lead, 0);
            while run != 0 && run_cover <= self.empty_cells {
                found.movable |= run;
                for (cover, card) in (run_cover..).zip(cards::each(run)) {
                    found.spots[card] = Spot { place, cover, run_cover };
                    found.uncovered |= u64::from(cover <= self.empty_cells) << card;
                }
                let last = lead.card();
                run_cover += (rank(last) + 1 - rank(lowest(run))) as u8;
                run = start.uncovers[lead.anchor()];
                lead = start.uncovered_lead[lead.anchor()];
                if run == 0 && run_cover <= self.empty_cells {
                    steps.push(Step::new(last, place, CELL).after_digging(run_cover - 1, 0));
                }
            }
        }
        found
    }
}
