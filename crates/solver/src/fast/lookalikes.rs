//! Sets aside each position that differs from one already searched only in which twin lies where.
//!
//! Twins have one rank and colour, so they make the same moves until one is next to go home. A dead
//! end keeps much the same cards at home, and can have a thousand lookalikes of each position.
//!
//! No win is missed. Call twins *alike* if no position of the search has either of them at home or
//! next to go. A win must leave those positions, and lookalikes are equally far from leaving them.
//! So if each one was searched, or looks like one that was, there is no win. Which twins are alike
//! is known only at the end: if they are fewer than was assumed, those set aside are examined again.

use super::queue::Queue;
use crate::packed::Layout;
use crate::packed::cards::{self, Cards, DECK, next_home, twins};
use crate::tree::{NodeId, Tree};

pub struct Lookalikes {
    alike_so_far: Cards,
    assumed_alike: Cards,
    /// The looks of the positions searched. Each has that position's node in place of a parent.
    looks: Tree,
    set_aside: Queue,
}

impl Lookalikes {
    /// For a search of at most `limit` positions.
    pub fn new(limit: usize) -> Lookalikes {
        Lookalikes {
            alike_so_far: DECK,
            assumed_alike: DECK,
            looks: Tree::new(limit / 8),
            set_aside: Queue::new(),
        }
    }

    /// Whether no other node has been searched for this position's look.
    #[inline(always)]
    pub fn admits<const N: usize>(&mut self, id: NodeId, layout: &Layout<N>) -> bool {
        let later = cards::after(next_home(layout.key.home()));
        let alike_here = later & twins(later);
        self.alike_so_far &= alike_here;
        let look = layout.key_with_twins_in_order(self.assumed_alike & alike_here);
        if let Some(known) = self.looks.find(&look) {
            return self.looks.nodes[known as usize].parent == id;
        }
        // Forgetting them only costs some repeated work.
        if self.looks.is_full() {
            self.looks.clear();
        }
        self.looks.insert(look, id);
        true
    }

    pub fn set_aside(&mut self, tree: &mut Tree, id: NodeId, score: usize) {
        self.set_aside.push(tree, id, score);
    }

    /// Once all others are searched: the nodes set aside, if they must be examined again.
    pub fn take_for_another_round(&mut self) -> Option<Queue> {
        if self.alike_so_far == self.assumed_alike {
            return None;
        }
        self.assumed_alike = self.alike_so_far;
        self.looks.clear();
        Some(std::mem::replace(&mut self.set_aside, Queue::new()))
    }
}
