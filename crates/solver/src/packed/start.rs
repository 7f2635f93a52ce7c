use freecell_engine::{Pile, Position, Rules};

use super::cards::{self, Card, Cards, only};
use super::key::Support;
use super::{FREECELL, Key, Lead, NO_ANCHOR};

/// A value for each card, and for [`NO_ANCHOR`].
pub type ByCard<T> = [T; NO_ANCHOR + 1];

/// What stays the same throughout a search.
pub struct Start<const N: usize> {
    pub rules: Rules,
    by_suit: bool,
    /// The cards that may start a column.
    starters: Cards,
    /// The first position, and each column's top run in it.
    pub key: Key,
    pub runs: [Cards; N],
    /// For each anchor, the cards beneath it.
    pub beneath: ByCard<Cards>,
    /// For each anchor, the run that it lies on, and that run's lead.
    pub uncovers: ByCard<Cards>,
    pub uncovered_lead: ByCard<Lead>,
    /// Where each card began: its column, and the number of cards beneath it.
    pub column: ByCard<u8>,
    pub depth: ByCard<u8>,
    /// For each anchor, the height of its column beyond which the game is lost.
    pub tallest: ByCard<u8>,
    pub column_anchors: [Cards; N],
    /// Each column's anchors from the floor up, after a [`NO_ANCHOR`].
    anchors_in_order: [[u8; 32]; N],
}

impl<const N: usize> Start<N> {
    pub fn new(position: &Position) -> Start<N> {
        let variant = position.rules().variant();
        let mut start = Start {
            rules: position.rules(),
            by_suit: variant.builds_by_suit(),
            starters: if variant.needs_king() { cards::KINGS } else { cards::DECK },
            key: Key::ALL_HOME,
            runs: [0; N],
            beneath: [0; _],
            uncovers: [0; _],
            uncovered_lead: [Lead::EMPTY; _],
            column: [0; _],
            depth: [0; _],
            tallest: [u8::MAX; _],
            column_anchors: [0; N],
            anchors_in_order: [[NO_ANCHOR as u8; 32]; N],
        };
        let mut key = Key::ALL_HOME;
        let mut runs = [0; N];
        for pile in position.piles() {
            let pile_cards = position.cards(pile).iter().map(|&card| cards::from_engine(card));
            match pile {
                Pile::Column(column) => {
                    runs[usize::from(column)] = start.add_column(column, pile_cards, &mut key);
                }
                Pile::Cell(_) => {
                    for card in pile_cards {
                        key.set(card, Support::Cell);
                    }
                }
                Pile::Home(_) => {}
            }
        }
        Start { key, runs, ..start }
    }

    #[inline(always)]
    pub fn by_suit(&self) -> bool {
        N != FREECELL && self.by_suit
    }

    #[inline(always)]
    pub fn starters(&self) -> Cards {
        if N == FREECELL { Cards::MAX } else { self.starters }
    }

    #[inline(always)]
    pub fn columns(&self) -> usize {
        if N == FREECELL { N } else { self.rules.variant().columns().into() }
    }

    /// The empty columns that take any card.
    #[inline(always)]
    pub fn open_columns(&self, empty_columns: u8) -> u8 {
        if self.starters() == cards::KINGS { 0 } else { empty_columns }
    }

    #[inline(always)]
    pub fn longest_run(&self, empty_cells: u8, empty_columns: u8) -> usize {
        self.rules.run_limit().cards(empty_cells.into(), self.open_columns(empty_columns).into())
    }

    /// The cards that could be built on any of these.
    #[inline(always)]
    pub fn fitting_on(&self, cards: Cards) -> Cards {
        if self.by_suit() { cards >> 4 } else { cards::fitting_on(cards) }
    }

    /// The cards that this one could be built on.
    #[inline(always)]
    pub fn parents(&self, card: Card) -> Cards {
        if self.by_suit() { only(card + 4) & cards::DECK } else { cards::parents(card) }
    }

    /// The cards that would have these as their [first parents](Support::FirstParent).
    #[inline(always)]
    pub fn first_children(&self, cards: Cards) -> Cards {
        if self.by_suit() { cards >> 4 } else { cards::other_colour(cards) >> 4 }
    }

    /// Anchors leave a column from the top, so their number tells which is highest.
    #[inline(always)]
    pub fn highest_anchor(&self, column: usize, anchors_left: Cards) -> Card {
        usize::from(self.anchors_in_order[column][cards::count(anchors_left) % 32]) % 64
    }

    /// A column's anchors from the floor up.
    pub fn anchors(&self, column: usize) -> impl Iterator<Item = Card> {
        let anchors = self.anchors_in_order[column][1..].iter().map(|&anchor| usize::from(anchor));
        anchors.take_while(|&anchor| anchor != NO_ANCHOR)
    }

    /// By suit, a run over a lower card of its own cannot go home from there. If no empty column
    /// takes a part of it, it leaves whole, through the cells, or into them if its parent is beneath.
    fn longest_run_on(&self, anchor: Card, beneath: Cards) -> Option<u8> {
        let must_move = self.by_suit() && beneath & cards::before(anchor) != 0;
        (must_move && self.starters() == cards::KINGS)
            .then(|| self.rules.cells() + u8::from(self.parents(anchor) & beneath == 0))
    }

    /// Returns the column's top run.
    fn add_column(&mut self, column: u8, pile: impl Iterator<Item = Card>, key: &mut Key) -> Cards {
        let mut run: Cards = 0;
        let mut beneath: Cards = 0;
        let mut anchors: usize = 0;
        for (depth, card) in (0..).zip(pile) {
            let support = if run == 0 {
                Support::Floor
            } else if self.parents(card) & cards::top(run) != 0 {
                Support::parent(card, cards::lowest(run))
            } else {
                anchors += 1;
                self.anchors_in_order[usize::from(column)][anchors] = card as u8;
                self.column_anchors[usize::from(column)] |= only(card);
                self.beneath[card] = beneath;
                self.uncovered_lead[card] = Lead::of(run, key.anchors());
                self.uncovers[card] = std::mem::take(&mut run);
                if let Some(length) = self.longest_run_on(card, beneath) {
                    self.tallest[card] = depth + length;
                }
                Support::Anchor
            };
            key.set(card, support);
            self.column[card] = column;
            self.depth[card] = depth;
            run |= only(card);
            beneath |= only(card);
        }
        run
    }
}
