use super::cards::{self, Card, Cards};

/// Stands for the anchor of a run that has none, so that tables need no branch.
pub const NO_ANCHOR: Card = 63;

/// The first card of a column's top run, and whether it is an anchor or lies on the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead(u8);

impl Lead {
    /// The length of a table with an entry for each lead.
    pub const COUNT: usize = 128;
    pub const EMPTY: Lead = Lead(127);

    pub fn anchored(anchor: Card) -> Lead {
        Lead(anchor as u8)
    }

    pub fn on_floor(card: Card) -> Lead {
        Lead(64 + card as u8)
    }

    pub fn of(run: Cards, anchors: Cards) -> Lead {
        match run & anchors {
            0 => Lead::on_floor(cards::highest(run)),
            anchor => Lead::anchored(cards::lowest(anchor)),
        }
    }

    #[inline(always)]
    pub fn anchor(self) -> Card {
        usize::from(self.0).min(NO_ANCHOR)
    }

    #[inline(always)]
    pub fn card(self) -> Card {
        usize::from(self.0) % 64
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Lead::COUNT
    }
}
