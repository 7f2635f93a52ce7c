use std::fmt;

use freecell_engine::{Card, Pile, Position};

use crate::packed::cards::{self, Cards, DECK, before, only};
use crate::packed::{ANY_GAME, Layout, Start};

/// What a line is to achieve. It displays as `home:AH`, `empty-column` or `win`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// This card is on its foundation.
    Home(Card),
    /// Any column is empty.
    EmptyColumn,
    /// All cards are home.
    Win,
}

impl Goal {
    /// Whether the position meets it.
    pub fn is_reached(self, position: &Position) -> bool {
        let is_empty_column =
            |pile| matches!(pile, Pile::Column(_)) && position.cards(pile).is_empty();
        match self {
            Goal::Home(card) => position.cards(Pile::Home(card.suit())).contains(&card),
            Goal::EmptyColumn => position.piles().any(is_empty_column),
            Goal::Win => position.is_won(),
        }
    }

    /// The moves that every line to it has: one for each card that must go home, and one for each
    /// run that is in the way.
    pub fn forced_moves(self, position: &Position) -> usize {
        let start = Start::new(position);
        Bound::new(self).moves(&Layout::at_start(&start), &start)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Goal::Home(card) => write!(f, "home:{card}"),
            Goal::EmptyColumn => f.write_str("empty-column"),
            Goal::Win => f.write_str("win"),
        }
    }
}

/// Counts [`Goal::forced_moves`], which is 0 exactly where the goal is met.
pub enum Bound {
    Home(Cards),
    EmptyColumn,
}

impl Bound {
    pub fn new(goal: Goal) -> Bound {
        match goal {
            Goal::Home(card) => {
                let card = cards::from_engine(card);
                Bound::Home(before(card) | only(card))
            }
            Goal::Win => Bound::Home(DECK),
            Goal::EmptyColumn => Bound::EmptyColumn,
        }
    }

    /// A move has one lead card, and an anchor moves only as a lead. So no move counts twice.
    pub fn moves(&self, layout: &Layout<ANY_GAME>, start: &Start<ANY_GAME>) -> usize {
        let anchors = layout.key.anchors();
        match *self {
            Bound::EmptyColumn if layout.empty_columns > 0 => 0,
            Bound::EmptyColumn => {
                let runs = start.column_anchors[..start.columns()]
                    .iter()
                    .map(|all| cards::count(all & anchors) + 1);
                runs.min().unwrap_or(0)
            }
            Bound::Home(wanted) => {
                let needed = wanted & !layout.key.home();
                // A needed card leaves by its move home, unless a lower one waits beneath it.
                let is_in_the_way = |&anchor: &usize| {
                    let waiting = if needed & only(anchor) == 0 { needed } else { before(anchor) };
                    start.beneath[anchor] & waiting != 0
                };
                let built_on_needed = layout.key.built_on(start.first_children(needed)) & !needed;
                cards::count(needed | built_on_needed)
                    + cards::each(anchors).filter(is_in_the_way).count()
            }
        }
    }
}
