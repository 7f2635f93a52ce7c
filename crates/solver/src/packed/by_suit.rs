//! A complete search of few moves, for the games that build by suit.
//!
//! There a card has one parent and one child. So:
//! - All that could lie on a playable card is home. It is safe, and taking it back never helps.
//! - A card in a cell loses nothing by going onto its parent, since the cell that it frees takes it
//!   back whenever the parent is to move. Every position is therefore stored with those moves made.
//! - Part of a run then has nowhere to go but an empty column. The cells take a run whole, since
//!   any less would come straight back.

use super::cards::{self, lowest, only, rank};
use super::{CELL, Layout, Start, Step};

impl<const N: usize> Layout<N> {
    #[inline(always)]
    pub(super) fn list_by_suit(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let (longest, fitting) =
            (start.longest_run(self.empty_cells, self.empty_columns), self.tops >> 4);
        let runs =
            || (0..).zip(self.runs.iter().zip(&self.leads)).filter(|(_, (run, _))| **run != 0);
        let length = |lead: usize, run| rank(lead) + 1 - rank(lowest(run));
        for (from, (&run, lead)) in runs() {
            let lead = lead.card();
            if fitting & only(lead) != 0 && length(lead, run) <= longest {
                steps.push(Step::new(lead, from, self.place_of(lead + 4)));
            }
        }
        if let Some(to) = self.first_empty_column() {
            let starters = start.starters() & !self.key.on_floor();
            for (from, (&run, _)) in runs() {
                let movable = self.top_of(run, self.empty_columns - 1, start) & starters;
                steps.extend(cards::each(movable).map(|card| Step::new(card, from, to)));
            }
            let in_cells = cards::each(self.key.cells() & starters);
            steps.extend(in_cells.map(|card| Step::new(card, CELL, to)));
        }
        for (from, (&run, lead)) in runs() {
            let length = length(lead.card(), run) as u8;
            if length <= self.empty_cells {
                steps.push(Step::new(lead.card(), from, CELL).after_digging(length - 1, 0));
            }
        }
    }
}
