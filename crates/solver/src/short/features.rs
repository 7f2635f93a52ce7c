//! What the network sees of a position.

use crate::deadlocks::Deadlocks;
use crate::packed::cards::{self, Cards, DECK, count, next_home, rank, twins};
use crate::packed::{Layout, NO_ANCHOR, Start};

pub const FEATURES: usize = 32;

pub struct Features(pub [f32; FEATURES]);

/// Sums over the columns.
#[derive(Default)]
struct Columns {
    in_runs: Cards,
    /// Cards of runs that lie on the floor, where they can stay.
    settled: Cards,
    /// Anchors whose run holds a card that blocks its own suit.
    blocked: Cards,
    blocked_cards: usize,
    longest_blocked: usize,
    /// Cards built on anchors that do not block their suit but lie above a lower rank.
    hindering_cards: usize,
    floor_runs: usize,
    floor_shortfall: usize,
    /// Columns with one anchor left, and the cards in their way.
    nearly_ordered: usize,
    shortest: usize,
}

impl Columns {
    #[inline(always)]
    fn of<const N: usize>(
        layout: &Layout<N>,
        start: &Start<N>,
        deadlocks: &Deadlocks<N>,
    ) -> Columns {
        let anchors = layout.key.anchors();
        let mut sums = Columns { shortest: 8, ..Columns::default() };
        for (column, &run) in layout.runs.iter().enumerate() {
            let (anchor, height) =
                (layout.leads[column].anchor(), usize::from(layout.heights[column]));
            let length = height - usize::from(start.depth[anchor]);
            let beneath = start.beneath[anchor];
            let is_blocked = run & deadlocks.blocked_on[anchor] != 0;
            let is_on_floor = run != 0 && anchor == NO_ANCHOR;
            let is_hindering = !is_blocked && beneath & cards::top(run).wrapping_sub(1) != 0;
            sums.in_runs |= run;
            sums.settled |= if is_on_floor { run } else { 0 };
            sums.blocked |= if is_blocked { run & anchors } else { 0 };
            sums.blocked_cards += usize::from(is_blocked) * (length - usize::from(is_blocked));
            sums.longest_blocked = sums.longest_blocked.max(usize::from(is_blocked) * length);
            sums.hindering_cards += usize::from(is_hindering) * length.saturating_sub(1);
            sums.floor_runs += usize::from(is_on_floor);
            sums.floor_shortfall +=
                usize::from(is_on_floor) * (12 - rank(layout.leads[column].card()).min(12));
            sums.nearly_ordered += usize::from(beneath != 0 && beneath & anchors == 0);
            sums.shortest = sums.shortest.min(if beneath == 0 { 8 } else { height });
        }
        sums
    }
}

impl Features {
    #[inline(always)]
    pub fn of<const N: usize>(
        layout: &Layout<N>,
        start: &Start<N>,
        deadlocks: &mut Deadlocks<N>,
    ) -> Features {
        let (home, cells, anchors) = (layout.key.home(), layout.key.cells(), layout.key.anchors());
        let columns = Columns::of(layout, start, deadlocks);
        let (empty_cells, empty_columns) =
            (usize::from(layout.empty_cells), usize::from(layout.empty_columns));
        let longest_run = start.longest_run(layout.empty_cells, layout.empty_columns).min(10);
        let next = next_home(home);
        let covers: [usize; 4] = std::array::from_fn(|suit| layout.cover(suit, 0, start) as usize);
        let second_cover = (0..4).map(|suit| layout.cover(suit, 1, start) as usize).sum();

        let (tops, fitting_on) = (layout.tops, |cards| start.fitting_on(cards));
        let (fitting, fitting_for_good) = (fitting_on(tops), fitting_on(tops & columns.settled));
        let must_move = columns.blocked | deadlocks.must_move & anchors & layout.buried;
        let without_a_parent =
            !fitting_on(!home & DECK & !layout.buried & !(columns.in_runs ^ tops));
        let soon_home = next | next << 4 | next << 8;
        let wait_in_cells = cards::each(cells).map(|card| count(cards::before(card) & !home)).sum();

        let counts: [usize; FEATURES] = [
            deadlocks.fewest_moves(layout),
            empty_cells,
            empty_columns,
            longest_run,
            count(home),
            count(anchors),
            count(layout.buried),
            count(must_move),
            count(columns.blocked),
            columns.blocked_cards,
            columns.longest_blocked,
            columns.hindering_cards,
            columns.floor_runs,
            columns.floor_shortfall,
            count(columns.settled),
            columns.nearly_ordered,
            columns.shortest,
            covers.iter().sum(),
            covers.into_iter().fold(10, usize::min),
            covers.into_iter().fold(0, usize::max),
            second_cover,
            wait_in_cells,
            count(cells & fitting),
            count(cells & soon_home),
            count(columns.blocked & fitting),
            count(columns.in_runs & anchors & fitting),
            count(must_move & fitting_for_good),
            count(must_move & without_a_parent),
            count(must_move & twins(must_move)),
            count(next & (tops | cells)),
            count(layout.buried & soon_home),
            count(tops & soon_home),
        ];
        Features(counts.map(|value| value as i32 as f32))
    }
}
