use super::cards::{self, Card, Cards, lowest, next_home, only, rank, twins};
use super::key::Support;
use super::{Autoplay, CELL, HOME, Key, Lead, NO_ANCHOR, Scope, Start, Step};

/// A position laid out for making and judging moves. All but the key follows from the key, and is
/// kept up to date move by move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout<const N: usize> {
    pub key: Key,
    /// Each column's top run. A column that still has an anchor is in its place from the start.
    pub runs: [Cards; N],
    pub leads: [Lead; N],
    pub heights: [u8; N],
    /// The top card of each column.
    pub tops: Cards,
    /// The cards beneath the top runs.
    pub buried: Cards,
    /// The number of cards on each foundation.
    pub home_ranks: [u8; 4],
    pub empty_cells: u8,
    pub empty_columns: u8,
    pub ranks_in_cells: u8,
}

impl<const N: usize> Layout<N> {
    pub fn at_start(start: &Start<N>) -> Layout<N> {
        Layout::with_runs(start.key, start.runs, start)
    }

    /// Where a search begins: the start, once its cards have gone home.
    pub fn root(start: &Start<N>, scope: Scope) -> Layout<N> {
        let mut root = Layout::at_start(start);
        root.autoplay(start, scope.autoplay(), |_| {});
        root
    }

    /// The cards at home that are not safe yet, which a player must have sent by hand.
    pub fn unsafe_at_home(&self, start: &Start<N>) -> Cards {
        if start.by_suit() { 0 } else { self.key.home() & !Autoplay::Safe.allows(self.key.home()) }
    }

    /// Lays out a key whose columns have these top runs.
    pub fn with_runs(key: Key, runs: [Cards; N], start: &Start<N>) -> Layout<N> {
        let mut layout = Layout::without_columns(key, start);
        for (column, &run) in runs.iter().enumerate().filter(|&(_, &run)| run != 0) {
            let lead = Lead::of(run, key.anchors());
            layout.add_column(column, lead, run, cards::count(run) as u8, start);
        }
        layout
    }

    #[inline(always)]
    pub fn unpack(key: Key, start: &Start<N>) -> Layout<N> {
        let mut layout = Layout::without_columns(key, start);
        let on_parent = [Support::FirstParent, Support::SecondParent].map(|on| key.lying_on(on));
        let add_run = |layout: &mut Layout<N>, column, lead: Lead, card: Card| {
            let mut run = 0;
            let mut length = 0;
            let mut top = only(card);
            while top != 0 {
                run |= top;
                length += 1;
                let children = start.first_children(top);
                top = children & on_parent[0] | twins(children) & on_parent[1];
            }
            layout.add_column(column, lead, run, length, start);
        };

        let mut spaces = 0;
        for (column, anchors) in start.column_anchors.iter().enumerate() {
            match start.highest_anchor(column, key.anchors() & anchors) {
                NO_ANCHOR => spaces |= 1 << column,
                anchor => add_run(&mut layout, column, Lead::anchored(anchor), anchor),
            }
        }
        let on_floor = key.on_floor() & !layout.buried;
        for (card, column) in cards::each(on_floor).zip(cards::each(spaces)) {
            add_run(&mut layout, column, Lead::on_floor(card), card);
        }
        layout
    }

    #[inline(always)]
    fn without_columns(key: Key, start: &Start<N>) -> Layout<N> {
        let mut layout = Layout {
            key,
            home_ranks: std::array::from_fn(|suit| {
                rank(lowest(!key.home() & cards::of_suit(suit) | only(52))) as u8
            }),
            empty_cells: start.rules.cells(),
            empty_columns: start.columns() as u8,
            ..Layout::EMPTY
        };
        for card in cards::each(key.cells()) {
            layout.empty_cells -= 1;
            layout.ranks_in_cells += rank(card) as u8;
        }
        layout
    }

    const EMPTY: Layout<N> = Layout {
        key: Key::ALL_HOME,
        runs: [0; N],
        leads: [Lead::EMPTY; N],
        heights: [0; N],
        tops: 0,
        buried: 0,
        home_ranks: [0; 4],
        empty_cells: 0,
        empty_columns: 0,
        ranks_in_cells: 0,
    };

    #[inline(always)]
    fn add_column(&mut self, column: usize, lead: Lead, run: Cards, length: u8, start: &Start<N>) {
        self.runs[column] = run;
        self.leads[column] = lead;
        self.heights[column] = start.depth[lead.anchor()] + length;
        self.tops |= cards::top(run);
        self.buried |= start.beneath[lead.anchor()];
        self.empty_columns -= 1;
    }

    /// The column whose top run has this card, or else [`CELL`].
    #[inline(always)]
    pub fn place_of(&self, card: Card) -> u8 {
        let holders = (0..).zip(&self.runs).map(|(column, run)| (run >> card & 1) << column);
        holders.fold(1 << CELL, |all: u64, holder| all | holder).trailing_zeros() as u8
    }

    /// How many cards lie on the one that a suit's foundation takes after `skip` others, if it is
    /// buried.
    #[inline(always)]
    pub fn cover(&self, suit: usize, skip: u8, start: &Start<N>) -> i32 {
        let card = (usize::from(self.home_ranks[suit] + skip) * 4 + suit) % 64;
        let height = self.heights[usize::from(start.column[card]) % N];
        (self.buried >> card & 1) as i32 * (i32::from(height) - i32::from(start.depth[card]) - 1)
    }

    #[inline(always)]
    pub fn first_empty_column(&self) -> Option<u8> {
        let first = || self.heights.iter().position(|&height| height == 0).unwrap_or(0) as u8;
        (self.empty_columns > 0).then(first)
    }

    /// The position after a step and the cards that then go home. Each single move is reported.
    #[inline(always)]
    pub fn after(
        &self,
        step: Step,
        start: &Start<N>,
        autoplay: Autoplay,
        mut report: impl FnMut(Step),
    ) -> Layout<N> {
        let mut next = *self;
        for dug in 0..step.digs[0] + step.digs[1] {
            let column = if dug < step.digs[0] { step.from } else { step.to };
            let top = if column == HOME {
                cards::highest(next.key.home() & cards::of_suit(step.card() % 4))
            } else {
                lowest(next.runs[usize::from(column) % N])
            };
            let to_cell = Step::new(top, column, CELL);
            next.make(to_cell, start);
            report(to_cell);
        }
        next.make(step, start);
        report(step);
        next.autoplay(start, autoplay, report);
        next
    }

    /// The key after a step alone. Most steps lead to a position already stored, and this finds
    /// that out without making them.
    #[inline(always)]
    pub fn key_after(&self, step: Step) -> Key {
        let support = match (step.to, self.runs[usize::from(step.to) % N]) {
            (CELL, _) => Support::Cell,
            (HOME, _) => Support::Home,
            (_, 0) => Support::Floor,
            (_, run) => Support::parent(step.card(), lowest(run)),
        };
        let mut key = self.key;
        key.set(step.card(), support);
        key
    }

    /// The cards that could go home now.
    #[inline(always)]
    pub fn playable(&self) -> Cards {
        next_home(self.key.home()) & (self.tops | self.key.cells())
    }

    #[inline(always)]
    pub fn autoplay(&mut self, start: &Start<N>, autoplay: Autoplay, mut report: impl FnMut(Step)) {
        loop {
            let safe = if start.by_suit() { Cards::MAX } else { autoplay.allows(self.key.home()) };
            let ready = self.playable() & safe;
            let step = if ready != 0 {
                Step::new(lowest(ready), self.place_of(lowest(ready)), HOME)
            } else if start.by_suit()
                && autoplay == Autoplay::Building
                && let Some(step) = self.building_step(start)
            {
                step
            } else if autoplay == Autoplay::EmptyingCells
                && let Some(step) = self.way_out_of_cell(start)
            {
                step
            } else if autoplay == Autoplay::Greedy
                && let Some(step) = self.step_that_makes_room(start)
            {
                step
            } else {
                return;
            };
            self.make(step, start);
            report(step);
        }
    }

    #[inline(always)]
    pub fn make(&mut self, step: Step, start: &Start<N>) {
        let card = step.card();
        let (moved, length) = match step.from {
            CELL => {
                self.empty_cells += 1;
                self.ranks_in_cells -= rank(card) as u8;
                (only(card), 1)
            }
            HOME => {
                self.home_ranks[card % 4] -= 1;
                (only(card), 1)
            }
            column => self.lift(usize::from(column) % N, card, start),
        };
        self.key = self.key_after(step);
        match step.to {
            CELL => {
                self.empty_cells -= 1;
                self.ranks_in_cells += rank(card) as u8;
            }
            HOME => self.home_ranks[card % 4] += 1,
            column => self.lay(usize::from(column) % N, card, moved, length),
        }
    }

    /// Takes a card and those on it off a column, and returns them with their number.
    #[inline(always)]
    fn lift(&mut self, column: usize, card: Card, start: &Start<N>) -> (Cards, u8) {
        let run = self.runs[column];
        let moved = run & (only(card) * 2 - 1);
        let length = (rank(card) + 1 - rank(lowest(run))) as u8;
        let mut rest = run ^ moved;
        if rest == 0 {
            let anchor = self.leads[column].anchor();
            rest = start.uncovers[anchor];
            self.leads[column] = start.uncovered_lead[anchor];
            self.buried ^= rest;
            self.empty_columns += u8::from(rest == 0);
        }
        self.runs[column] = rest;
        self.heights[column] -= length;
        self.tops ^= cards::top(run) | cards::top(rest);
        (moved, length)
    }

    #[inline(always)]
    fn lay(&mut self, column: usize, card: Card, moved: Cards, length: u8) {
        let run = self.runs[column];
        self.runs[column] = run | moved;
        self.heights[column] += length;
        self.tops ^= cards::top(run) | cards::top(moved);
        if run == 0 {
            self.leads[column] = Lead::on_floor(card);
            self.empty_columns -= 1;
        }
    }
}
