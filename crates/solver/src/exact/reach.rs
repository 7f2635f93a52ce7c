use freecell_engine::{Card, Position};
use serde::{Deserialize, Serialize};

use super::breadth_first::BreadthFirst;
use crate::packed::cards::{self, Cards, next_home, only};
use crate::packed::{ANY_GAME, Start};

/// All that can follow from a position.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Reachable {
    /// How many positions there are, itself included. The order of columns and cells makes no new one.
    pub positions: usize,
    /// The lowest card of each suit that is home in none of them, the lowest first.
    pub never_home: Vec<Card>,
}

/// Visits every position that legal moves lead to, in slices. It suits a lost position, which has few.
pub struct Reach {
    start: Start<ANY_GAME>,
    search: BreadthFirst,
    ever_home: Cards,
}

impl Reach {
    /// A search that stores at most `budget` positions.
    pub fn new(position: &Position, budget: usize) -> Reach {
        let start = Start::new(position);
        let search = BreadthFirst::new(&start, budget);
        let ever_home = start.key.home();
        Reach { start, search, ever_home }
    }

    /// Visits `slice` more positions, and gives the result if it has come. That is `None` if the
    /// budget ran out.
    pub fn run(&mut self, slice: usize) -> Option<Option<Reachable>> {
        for _ in 0..slice {
            if self.search.expanded == self.search.tree.len() {
                let stuck = next_home(self.ever_home);
                let is_stuck = |&card: &Card| stuck & only(cards::from_engine(card)) != 0;
                let never_home = Card::DECK.into_iter().filter(is_stuck).collect();
                return Some(Some(Reachable { positions: self.search.expanded, never_home }));
            }
            let has_room = self.search.expand_next(&self.start, |child, _| {
                self.ever_home |= child.key.home();
                true
            });
            if has_room.is_none() {
                return Some(None);
            }
        }
        None
    }
}
