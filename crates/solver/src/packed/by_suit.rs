//! A complete search of few moves, for the games that build by suit.
//!
//! There a card has one parent and one child. So:
//! - All that could lie on a playable card is home. It is safe, and taking it back never helps.
//! - A card in a cell loses nothing by going onto its parent, since the cell that it frees takes it
//!   back whenever the parent is to move. Every position is therefore stored with those moves made.
//! - Part of a run then has nowhere to go but an empty column. The cells take a run whole, since
//!   any less would come straight back, and so would a run that could go to its parent.
//! - Where only a king starts a column, the same holds for a king and an empty column. It goes back
//!   to the cells only to let another king in.

use super::cards::{self, Card, Cards, KINGS, lowest, only, rank};
use super::{CELL, Layout, Start, Step};

/// A column's top run.
#[derive(Clone, Copy)]
struct Run {
    column: u8,
    cards: Cards,
    lead: Card,
    length: u8,
}

impl<const N: usize> Layout<N> {
    #[inline(always)]
    pub(super) fn list_by_suit(&self, start: &Start<N>, steps: &mut Vec<Step>) {
        let longest = start.longest_run(self.empty_cells, self.empty_columns) as u8;
        let needs_king = start.starters() == KINGS;
        let kings = if needs_king { KINGS } else { 0 };
        let (on_floor, fitting) = (kings & self.key.on_floor(), self.tops >> 4);
        let (mut for_cells, mut waiting) = (0, kings & self.key.cells());
        for Run { column, lead, length, .. } in self.top_runs() {
            if length > longest || on_floor & only(lead) != 0 {
                continue;
            }
            if fitting & only(lead) != 0 {
                steps.push(Step::new(lead, column, self.place_of(lead + 4)));
            } else if kings & only(lead) != 0
                && let Some(to) = self.first_empty_column()
            {
                steps.push(Step::new(lead, column, to));
            } else {
                waiting |= kings & only(lead);
                for_cells |= u64::from(length <= self.empty_cells) << column;
            }
        }
        if !needs_king && let Some(to) = self.first_empty_column() {
            self.list_new_columns(to, start, steps);
        }
        for Run { column, lead, length, .. } in cards::each(for_cells).map(|at| self.top_run(at)) {
            steps.push(Step::new(lead, column, CELL).after_digging(length - 1, 0));
        }
        for king in cards::each(waiting) {
            self.list_exchanges(king, on_floor & !self.buried, steps);
        }
    }

    /// A card in a cell that loses nothing by leaving it, and where to.
    #[inline(always)]
    pub(super) fn building_step(&self, start: &Start<N>) -> Option<Step> {
        let in_cells = |cards| cards::each(self.key.cells() & cards).next();
        if let Some(card) = in_cells(self.tops >> 4) {
            return Some(Step::new(card, CELL, self.place_of(card + 4)));
        }
        let king = in_cells(KINGS).filter(|_| start.starters() == KINGS)?;
        Some(Step::new(king, CELL, self.first_empty_column()?))
    }

    /// Whether some run must move before it can go home, and has grown too long ever to move.
    #[inline(always)]
    pub fn is_stuck_for_good(&self, start: &Start<N>) -> bool {
        let columns = self.leads.iter().zip(&self.heights);
        start.by_suit()
            && columns.fold(false, |is_stuck, (lead, &height)| {
                is_stuck | (height > start.tallest[lead.anchor()])
            })
    }

    fn list_new_columns(&self, to: u8, start: &Start<N>, steps: &mut Vec<Step>) {
        for run in self.top_runs() {
            let movable = self.top_of(run.cards, self.empty_columns - 1, start);
            let leads = cards::each(movable & !self.key.on_floor());
            steps.extend(leads.map(|card| Step::new(card, run.column, to)));
        }
        steps.extend(cards::each(self.key.cells()).map(|card| Step::new(card, CELL, to)));
    }

    /// The king takes the column of one of the others, whose run goes to the cells.
    fn list_exchanges(&self, king: Card, others: Cards, steps: &mut Vec<Step>) {
        let from = self.place_of(king);
        let length = if from == CELL { 1 } else { self.top_run(from.into()).length };
        for other in cards::each(others) {
            let to = self.place_of(other);
            let height = self.heights[usize::from(to) % N];
            if height + length - 1 <= self.empty_cells {
                steps.push(Step::new(king, from, to).after_digging(0, height));
            }
        }
    }

    #[inline(always)]
    fn top_runs(&self) -> impl Iterator<Item = Run> {
        (0..N).filter(|&column| self.runs[column] != 0).map(|column| self.top_run(column))
    }

    #[inline(always)]
    fn top_run(&self, column: usize) -> Run {
        let (cards, lead) = (self.runs[column % N], self.leads[column % N].card());
        let length = (rank(lead) + 1 - rank(lowest(cards))) as u8;
        Run { column: column as u8, cards, lead, length }
    }
}
