use super::cards::{self, Card, Cards, DECK, only, twins};

/// What a card lies on.
#[derive(Clone, Copy)]
pub enum Support {
    Home = 0b000,
    /// The unrelated card that it lay on at the start.
    Anchor = 0b001,
    /// The card `(card + 4) ^ 2`, or by suit `card + 4`.
    FirstParent = 0b010,
    /// That card's twin.
    SecondParent = 0b011,
    Floor = 0b100,
    Cell = 0b101,
}

impl Support {
    pub fn parent(card: Card, parent: Card) -> Support {
        if (card ^ parent) & 1 == 0 { Support::FirstParent } else { Support::SecondParent }
    }
}

/// A whole position, exactly: each card's [`Support`], one bit of it in each word. The order of
/// columns and cells leaves no trace, and a move changes only its lead card's three bits.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Key([Cards; 3]);

/// Word by word, since a wider read of words that were just written has to wait for them.
impl PartialEq for Key {
    #[inline(always)]
    fn eq(&self, other: &Key) -> bool {
        self.0[0] == other.0[0] && self.0[1] == other.0[1] && self.0[2] == other.0[2]
    }
}

impl Key {
    pub const ALL_HOME: Key = Key([0; 3]);

    pub fn set(&mut self, card: Card, support: Support) {
        for (bit, word) in self.0.iter_mut().enumerate() {
            *word = *word & !only(card) | (support as u64 >> bit & 1) << card;
        }
    }

    /// With all other cards home.
    pub fn of_only(&self, cards: Cards) -> Key {
        Key(self.0.map(|word| word & cards))
    }

    /// With each of these cards in its twin's place. For games in alternating colours.
    pub fn with_twins_swapped(&self, pairs: Cards) -> Key {
        let mut key = Key(self.0.map(|word| word & !pairs | twins(word) & pairs));
        // A card lies on its other parent if either it or that pair has changed, but not both.
        key.0[0] ^= key.on_parents() & (pairs ^ cards::fitting_on(pairs));
        key
    }

    pub fn lying_on(&self, support: Support) -> Cards {
        let matching =
            |bit: usize| if support as u8 >> bit & 1 == 1 { self.0[bit] } else { !self.0[bit] };
        matching(0) & matching(1) & matching(2) & DECK
    }

    pub fn home(&self) -> Cards {
        self.lying_on(Support::Home)
    }

    pub fn cells(&self) -> Cards {
        self.lying_on(Support::Cell)
    }

    pub fn on_floor(&self) -> Cards {
        self.lying_on(Support::Floor)
    }

    pub fn on_parents(&self) -> Cards {
        self.lying_on(Support::FirstParent) | self.lying_on(Support::SecondParent)
    }

    /// The cards that lie directly on any of some parents, given their first children.
    pub fn built_on(&self, children: Cards) -> Cards {
        children & self.lying_on(Support::FirstParent)
            | twins(children) & self.lying_on(Support::SecondParent)
    }

    pub fn anchors(&self) -> Cards {
        self.lying_on(Support::Anchor)
    }

    pub fn is_won(&self) -> bool {
        *self == Key::ALL_HOME
    }

    /// Only picks a place in a table. Positions are told apart by comparing whole keys.
    pub fn hash(&self) -> u32 {
        let mixed = self.0[0].wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ self.0[1].wrapping_mul(0xc2b2_ae3d_27d4_eb4f).rotate_left(21)
            ^ self.0[2].wrapping_mul(0x1656_67b1_9e37_79f9).rotate_left(42);
        ((mixed ^ mixed >> 32).wrapping_mul(0xff51_afd7_ed55_8ccd) >> 32) as u32
    }
}
