//! Moves that use the free cells only for a purpose.
//!
//! A move to a cell can always wait until the card beneath it is needed. So these steps go to the
//! cells and make use of what they uncover in one go, and a search never fills cells idly.

use super::cards::{self, Cards, lowest, next_home, rank};
use super::{ByCard, CELL, HOME, Layout, Start, Step};

/// The runs that come to the top once so many cards have gone to cells, which are fewer than `N`.
struct Reach<const N: usize> {
    tops: [Cards; N],
    leads: [Cards; N],
    /// For each of those cards, its place and the length of its run.
    place: ByCard<u8>,
    length: ByCard<u8>,
}

impl<const N: usize> Layout<N> {
    /// The steps home, and those onto a card that need no digging.
    #[inline(always)]
    pub(super) fn list_plain(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let room = self.empty_cells;
        // Ruling out those that are buried too deep, all at once, spares the processor wrong guesses.
        let is_near = |suit| Cards::from(self.cover(suit, 0, start) <= i32::from(room));
        let near_suits = (0..4).fold(0, |all, suit| all | (is_near(suit) * cards::of_suit(suit)));
        for card in cards::each(next_home(self.key.home()) & near_suits) {
            let (from, cover) = match self.runs.get(usize::from(self.place_of(card))) {
                Some(&run) => (self.place_of(card), (rank(card) - rank(lowest(run))) as u8),
                None if self.key.cells() & cards::only(card) != 0 => (CELL, 0),
                None => (start.column[card], self.cover(card % 4, 0, start) as u8),
            };
            if cover <= room {
                steps.push(Step::new(card, from, HOME).after_digging(cover, 0));
            }
        }

        let leads = (self.key.anchors() | self.key.on_floor() | self.key.cells()) & !self.buried;
        for card in cards::each(leads & start.fitting_on(self.tops)) {
            let from = self.place_of(card);
            let run = self.runs.get(usize::from(from)).copied().unwrap_or(cards::only(card));
            if self.top_of(run, self.empty_columns, start) == run {
                for parent in cards::each(start.parents(card) & self.tops) {
                    steps.push(Step::new(card, from, self.place_of(parent)));
                }
            }
        }
    }

    /// A card in a cell, or else a whole column, that can be built on another column.
    #[inline(always)]
    pub(super) fn step_that_makes_room(&self, start: &Start<N>) -> Option<Step> {
        let fitting = start.fitting_on(self.tops);
        let onto_parent = |card, from| {
            Step::new(card, from, self.place_of(lowest(start.parents(card) & self.tops)))
        };
        if fitting & self.key.cells() != 0 {
            return Some(onto_parent(cards::highest(fitting & self.key.cells()), CELL));
        }
        let card = cards::each(fitting & self.key.on_floor() & !self.buried).next()?;
        let from = self.place_of(card);
        let run = self.runs[usize::from(from) % N];
        (self.top_of(run, self.empty_columns, start) == run).then(|| onto_parent(card, from))
    }

    /// All other steps.
    #[inline(always)]
    pub(super) fn list_digs(&self, start: &Start<N>, is_wide: bool, steps: &mut Vec<Step>) {
        let room = self.empty_cells;
        let reach = self.reach(start, steps);
        let longest_run = |dug: u8, columns: u8| start.longest_run(room - dug, columns) as u8;
        for dug in 1..=room {
            for at_source in 0..=dug {
                let tops = reach.tops[usize::from(dug - at_source) % N];
                let leads = reach.leads[usize::from(at_source) % N];
                for card in cards::each(leads & start.fitting_on(tops)) {
                    for parent in cards::each(start.parents(card) & tops) {
                        let (from, to) = (reach.place[card % 64], reach.place[parent % 64]);
                        if from != to
                            && reach.length[card % 64] <= longest_run(dug, self.empty_columns)
                        {
                            steps.push(
                                Step::new(card, from, to).after_digging(at_source, dug - at_source),
                            );
                        }
                    }
                }
            }
        }
        if let Some(to) = self.first_empty_column() {
            // A king is worth digging for.
            let most = if start.open_columns(1) == 0 { room } else { room.min(is_wide.into()) };
            for dug in 0..=most {
                let leads = reach.leads[usize::from(dug) % N] & start.starters();
                for card in cards::each(leads & !self.key.on_floor()) {
                    if reach.length[card % 64] <= longest_run(dug, self.empty_columns - 1) {
                        steps.push(
                            Step::new(card, reach.place[card % 64], to).after_digging(dug, 0),
                        );
                    }
                }
            }
        }
        if is_wide {
            self.list_splits(start, steps);
        }
    }

    /// Parts of runs that make way for a card that can go home, or whose run cannot move whole.
    #[inline(always)]
    fn list_splits(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let in_the_way = start.fitting_on(next_home(self.key.home()));
        let on_parents = self.key.on_parents();
        for (from, &run) in (0..).zip(&self.runs) {
            for card in
                cards::each(self.top_of(run, self.empty_columns, start) & on_parents & in_the_way)
            {
                let targets = cards::each(start.parents(card) & self.tops);
                steps.extend(targets.map(|parent| Step::new(card, from, self.place_of(parent))));
            }
            if let Some(to) = self.first_empty_column() {
                let movable = self.top_of(run, self.empty_columns - 1, start);
                let parts =
                    movable & on_parents & (in_the_way | cards::only(cards::highest(movable)));
                steps.extend(
                    cards::each(parts & start.starters()).map(|card| Step::new(card, from, to)),
                );
            }
        }
    }

    /// Also lists the steps that clear a whole column into the cells.
    #[inline(always)]
    fn reach(&self, start: &Start<N>, steps: &mut Vec<Step>) -> Reach<N> {
        let mut reach = Reach { tops: [0; N], leads: [0; N], place: [CELL; _], length: [1; _] };
        reach.leads[0] = self.key.cells();
        for column in 0..N {
            let mut run = self.runs[column];
            let mut lead = self.leads[column];
            let mut dug = 0;
            while run != 0 && dug <= self.empty_cells {
                let (first, top) = (lead.card(), lowest(run) % 64);
                let length = (rank(first) + 1 - rank(top)) as u8;
                reach.tops[usize::from(dug) % N] |= cards::top(run);
                reach.leads[usize::from(dug) % N] |= cards::only(first);
                reach.place[first] = column as u8;
                reach.place[top] = column as u8;
                reach.length[first] = length;
                dug += length;
                run = start.uncovers[lead.anchor()];
                lead = start.uncovered_lead[lead.anchor()];
                if run == 0 && dug <= self.empty_cells {
                    steps.push(Step::new(first, column as u8, CELL).after_digging(dug - 1, 0));
                }
            }
        }
        reach
    }
}
