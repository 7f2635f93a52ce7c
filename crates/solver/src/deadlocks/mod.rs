//! A lower bound on the moves left, besides those home: the fewest runs that must be lifted away
//! for every card to go home in order, if there were room for all of them. It follows the idea of
//! Paul and Helmert, "Optimal Solitaire Game Solutions Using A* Search and Deadlock Analysis".
//!
//! No win has fewer. A card that has lain on its anchor's run from the start either goes home from
//! there or is carried away by a move, and one move takes cards of one such run only. Leaving a
//! lifted run out of the game, and lifting all of it, can only make the rest easier.

mod built_cards;

use crate::packed::cards::{self, Card, Cards, before, lowest, only};
use crate::packed::{ByCard, Layout, NO_ANCHOR, Start};

const CACHE_SIZE: usize = 1 << 15;

pub struct Deadlocks<const N: usize> {
    /// For each card that began in a column, the card that it lay on and all those beneath it.
    under: ByCard<u8>,
    beneath: ByCard<Cards>,
    /// For each such card, the anchor of its run. Runs on the floor block nothing, and have none.
    anchor_of: ByCard<u8>,
    /// For each anchor, the cards that can never go home while they lie in its run.
    pub blocked_on: ByCard<Cards>,
    /// The cards that lie in the same run as one that is blocked at the start, at or above it.
    pub must_move: Cards,
    /// A set of cards left, above its answer in the low byte. A new one overwrites any in its place.
    cache: Vec<u64>,
    /// The same for the stronger bound. It is empty until that is used.
    known: Vec<built_cards::Known>,
}

/// What is left of the columns, each by its top card.
#[derive(Clone, Copy)]
struct Remains<const N: usize> {
    tops: [u8; N],
    cards: Cards,
}

impl<const N: usize> Deadlocks<N> {
    pub fn new(start: &Start<N>) -> Deadlocks<N> {
        let mut deadlocks = Deadlocks {
            under: [NO_ANCHOR as u8; _],
            beneath: [0; _],
            anchor_of: [NO_ANCHOR as u8; _],
            blocked_on: start.beneath.map(cards::after),
            must_move: 0,
            cache: vec![0; CACHE_SIZE],
            known: Vec::new(),
        };
        for (lead, &top_run) in Layout::at_start(start).leads.iter().zip(&start.runs) {
            let mut anchor = lead.anchor();
            let mut run = top_run;
            while anchor != NO_ANCHOR {
                deadlocks.add_run(start, anchor, run);
                run = start.uncovers[anchor];
                anchor = start.uncovered_lead[anchor].anchor();
            }
        }
        deadlocks
    }

    fn add_run(&mut self, start: &Start<N>, anchor: Card, run: Cards) {
        for card in cards::each(run) {
            let lower_in_run = run & !(only(card) * 2 - 1);
            let under = if card == anchor { start.uncovers[anchor] } else { lower_in_run };
            self.under[card] = lowest(under) as u8;
            self.beneath[card] = start.beneath[anchor] | lower_in_run;
            self.anchor_of[card] = anchor as u8;
            if (lower_in_run | only(card)) & self.blocked_on[anchor] != 0 {
                self.must_move |= only(card);
            }
        }
    }

    /// Cards that have been built on an anchor count only where they block their own column.
    #[inline(always)]
    pub fn fewest_moves(&mut self, layout: &Layout<N>) -> usize {
        let (remains, blocked) = self.unblocked(layout);
        cards::count(blocked) + usize::from(self.cached(remains))
    }

    /// What is left without the top runs that block their own columns, and the anchors of those.
    #[inline(always)]
    fn unblocked(&self, layout: &Layout<N>) -> (Remains<N>, Cards) {
        let mut tops = [0; N];
        let mut blocked = 0;
        for ((top, lead), &run) in tops.iter_mut().zip(&layout.leads).zip(&layout.runs) {
            let anchor = lead.anchor();
            let is_blocked = run & self.blocked_on[anchor] != 0;
            blocked |= u64::from(is_blocked) << anchor;
            *top = if is_blocked { self.under[anchor] } else { anchor as u8 };
        }
        (Remains { tops, cards: layout.buried | layout.key.anchors() & !blocked }, blocked)
    }

    #[inline(always)]
    fn cached(&mut self, remains: Remains<N>) -> u8 {
        let place = (remains.cards.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % CACHE_SIZE;
        if self.cache[place] >> 8 != remains.cards {
            self.cache[place] = remains.cards << 8 | u64::from(self.solve(remains));
        }
        self.cache[place] as u8
    }

    fn solve(&mut self, mut remains: Remains<N>) -> u8 {
        let forced = self.settle(&mut remains);
        if remains.cards == 0 {
            return forced;
        }
        let waits_for = |column: usize| {
            let needed = lowest(remains.cards & before(usize::from(remains.tops[column])));
            let holds = |top: u8| self.beneath[usize::from(top)] & only(needed) != 0;
            remains.tops.iter().position(|&top| holds(top)).unwrap_or(column)
        };
        let first = remains.tops.iter().position(|&top| self.is_anchored(top)).unwrap_or(0);
        let mut fewest = u8::MAX;
        for column in cards::each(circle(first, waits_for)) {
            let mut after = remains;
            self.lift(&mut after, column);
            let lifts = 1 + self.settle(&mut after);
            fewest = fewest.min(lifts + self.cached(after));
        }
        forced + fewest
    }

    /// Sends home what can go, and lifts the runs that must move in any case. Counts the lifts.
    fn settle(&self, remains: &mut Remains<N>) -> u8 {
        let mut lifts = 0;
        loop {
            let at_first = remains.cards;
            for column in 0..N {
                lifts += self.settle_column(remains, column, 0);
            }
            self.drop_floors(remains);
            if remains.cards == at_first {
                return lifts;
            }
        }
    }

    /// A card also waits for those that are `built`.
    #[inline(always)]
    fn settle_column(&self, remains: &mut Remains<N>, column: usize, built: Cards) -> u8 {
        let mut lifts = 0;
        while self.is_anchored(remains.tops[column]) {
            let top = usize::from(remains.tops[column]);
            if self.must_move & only(top) != 0 {
                lifts += 1;
                self.lift(remains, column);
            } else if (remains.cards | built) & before(top) == 0 {
                remains.cards ^= only(top);
                remains.tops[column] = self.under[top];
            } else {
                break;
            }
        }
        lifts
    }

    /// Leaves out the runs on the floor that nothing covers any more.
    #[inline(always)]
    fn drop_floors(&self, remains: &mut Remains<N>) {
        let tops = remains.tops.iter().map(|&top| usize::from(top));
        remains.cards &= tops.fold(0, |kept, top| kept | self.beneath[top] | self.itself(top));
    }

    fn lift(&self, remains: &mut Remains<N>, column: usize) {
        let top = usize::from(remains.tops[column]);
        let anchor = usize::from(self.anchor_of[top]);
        remains.cards &= !((self.beneath[top] | only(top)) & !self.beneath[anchor]);
        remains.tops[column] = self.under[anchor];
    }

    fn is_anchored(&self, card: u8) -> bool {
        usize::from(self.anchor_of[usize::from(card)]) != NO_ANCHOR
    }

    /// The card as a set, if it is one that can block others.
    fn itself(&self, card: Card) -> Cards {
        if self.is_anchored(card as u8) { only(card) } else { 0 }
    }
}

/// Each top card waits for a card in some column, so following them must come round. One of the runs
/// on that circle has to move. It gives a bit for each of their columns.
#[inline(always)]
fn circle(mut column: usize, waits_for: impl Fn(usize) -> usize) -> u64 {
    let (mut visited, mut circle) = (0, 0);
    while circle >> column & 1 == 0 {
        circle |= visited & 1 << column;
        visited |= 1 << column;
        column = waits_for(column);
    }
    circle
}
