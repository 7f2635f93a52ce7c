//! Cards as bit numbers: four to a rank, the black suits first. Flipping bit 0 of a card gives its
//! twin of the same colour, and flipping bit 1 changes its colour.

use freecell_engine::Suit;

pub type Card = usize;
/// One bit for each card. Within a run, the lowest bit is the top card.
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
pub const KINGS: Cards = 0b1111 << 48;
pub const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];
const CLUBS: Cards = DECK / 15;

pub fn from_engine(card: freecell_engine::Card) -> Card {
    let suit = SUITS.iter().position(|&suit| suit == card.suit()).unwrap_or_default();
    (usize::from(card.rank()) - 1) * 4 + suit
}

pub const fn only(card: Card) -> Cards {
    1 << card
}

/// From 0 for an ace.
pub const fn rank(card: Card) -> usize {
    card / 4
}

/// The lowest card, or 64 if there is none.
pub const fn lowest(cards: Cards) -> Card {
    cards.trailing_zeros() as Card
}

/// The highest card, or 0 if there is none.
pub const fn highest(cards: Cards) -> Card {
    (cards | 1).ilog2() as Card
}

pub const fn count(cards: Cards) -> usize {
    cards.count_ones() as usize
}

/// A run's top card, as a set.
pub const fn top(run: Cards) -> Cards {
    run & run.wrapping_neg()
}

pub const fn of_suit(suit: usize) -> Cards {
    CLUBS << suit
}

pub fn each(mut cards: Cards) -> impl Iterator<Item = Card> {
    std::iter::from_fn(move || {
        let card = (cards != 0).then(|| lowest(cards));
        cards &= cards.wrapping_sub(1);
        card
    })
}

/// The cards of the same suit that must go home before this one.
pub const fn before(card: Card) -> Cards {
    of_suit(card % 4) & (only(card) - 1)
}

/// The cards of lower rank in any suit.
pub const fn below_rank_of(card: Card) -> Cards {
    only(card & !3) - 1
}

/// The cards that must go home after any of these.
pub const fn after(cards: Cards) -> Cards {
    let mut later = cards << 4;
    later |= later << 4;
    later |= later << 8;
    later |= later << 16;
    (later | later << 32) & DECK
}

pub const fn twins(cards: Cards) -> Cards {
    const EVEN: Cards = CLUBS * 0b0101;
    (cards & EVEN) << 1 | (cards >> 1) & EVEN
}

pub const fn other_colour(cards: Cards) -> Cards {
    const BLACK: Cards = CLUBS * 0b0011;
    (cards & BLACK) << 2 | (cards >> 2) & BLACK
}

/// The cards that could be built on any of these.
pub const fn fitting_on(cards: Cards) -> Cards {
    other_colour(cards | twins(cards)) >> 4
}

/// The two cards that this one could be built on, or none for a king.
pub const fn parents(card: Card) -> Cards {
    (0b11 << (((card + 4) ^ 2) & !1)) & DECK
}

/// The card that each foundation takes next.
pub const fn next_home(home: Cards) -> Cards {
    (home << 4 | 0b1111) & !home & DECK
}
