use super::cards::{self, Cards, lowest, only, rank};
use super::{CELL, HOME, Layout, Scope, Start, Step};

impl<const N: usize> Layout<N> {
    /// Replaces `steps` with the legal moves.
    #[inline(always)]
    pub fn list_steps(&self, start: &Start<N>, scope: Scope, steps: &mut Vec<Step>) {
        self.list_first_steps(start, scope, steps);
        self.add_later_steps(start, scope, steps);
    }

    /// Replaces `steps` with the most promising moves, since a search may follow one and need no more.
    #[inline(always)]
    pub fn list_first_steps(&self, start: &Start<N>, scope: Scope, steps: &mut Vec<Step>) {
        steps.clear();
        match scope {
            Scope::Shortest => self.list_shortest(start, steps),
            Scope::BySuit if start.by_suit() => self.list_by_suit(start, steps),
            Scope::Complete | Scope::BySuit => self.list_all(start, steps),
            Scope::Deferred => self.list_deferred(start, steps),
            Scope::Digging | Scope::WideDigging => self.list_plain(start, steps),
        }
    }

    #[inline(always)]
    pub fn add_later_steps(&self, start: &Start<N>, scope: Scope, steps: &mut Vec<Step>) {
        if matches!(scope, Scope::Digging | Scope::WideDigging) {
            self.list_digs(start, scope == Scope::WideDigging, steps);
        }
    }

    fn list_all(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let (home, cells) = (self.key.home(), self.key.cells());
        let taken_back = home & !(home >> 4);

        for card in cards::each(self.playable()) {
            steps.push(Step::new(card, self.place_of(card), HOME));
        }
        let in_runs = self.runs.iter().fold(0, |all, run| all | run);
        for card in cards::each(start.fitting_on(self.tops) & (cells | in_runs | taken_back)) {
            let from = if home & only(card) == 0 { self.place_of(card) } else { HOME };
            let run = self.runs.get(usize::from(from)).copied().unwrap_or(only(card));
            if self.top_of(run, self.empty_columns, start) & only(card) != 0 {
                for parent in cards::each(start.parents(card) & self.tops) {
                    steps.push(Step::new(card, from, self.place_of(parent)));
                }
            }
        }
        if let Some(to) = self.first_empty_column() {
            let not_whole_column = !self.key.on_floor() & start.starters();
            for (from, &run) in (0..).zip(&self.runs) {
                let movable = self.top_of(run, self.empty_columns - 1, start);
                steps.extend(
                    cards::each(movable & not_whole_column).map(|card| Step::new(card, from, to)),
                );
            }
            let starting = |cards| cards::each(cards & start.starters());
            steps.extend(starting(cells).map(|card| Step::new(card, CELL, to)));
            steps.extend(starting(taken_back).map(|card| Step::new(card, HOME, to)));
        }
        if self.empty_cells > 0 {
            let columns = (0..).zip(&self.runs).filter(|&(_, &run)| run != 0);
            steps.extend(columns.map(|(from, &run)| Step::new(lowest(run), from, CELL)));
            steps.extend(cards::each(taken_back).map(|card| Step::new(card, HOME, CELL)));
        }
    }

    /// As much of a run as may move, given this many other empty columns.
    #[inline(always)]
    pub(super) fn top_of(&self, run: Cards, empty_columns: u8, start: &Start<N>) -> Cards {
        let length = start.longest_run(self.empty_cells, empty_columns);
        run & (only((rank(lowest(run)) + length).min(13) * 4) - 1)
    }
}
