use freecell_engine::{Pile, Position, Rules};

use super::cards::{self, Card, Cards, only, parents};
use super::key::Support;
use super::{Key, Layout, Lead, NO_ANCHOR, Scope};

/// A value for each card, and for [`NO_ANCHOR`].
pub type ByCard<T> = [T; NO_ANCHOR + 1];

/// What stays the same throughout a search.
pub struct Start {
    pub rules: Rules,
    pub layout: Layout,
    /// For each anchor, the cards beneath it.
    pub beneath: ByCard<Cards>,
    /// For each anchor, the run that it lies on, and that run's lead.
    pub uncovers: ByCard<Cards>,
    pub uncovered_lead: ByCard<Lead>,
    /// Where each card began: its column, and the number of cards beneath it.
    pub column: ByCard<u8>,
    pub depth: ByCard<u8>,
    pub column_anchors: [Cards; 8],
    /// Each column's anchors from the floor up, after a [`NO_ANCHOR`].
    anchors_in_order: [[u8; 32]; 8],
}

impl Start {
    pub fn new(position: &Position) -> Start {
        let mut start = Start {
            rules: position.rules(),
            layout: Layout::EMPTY,
            beneath: [0; _],
            uncovers: [0; _],
            uncovered_lead: [Lead::EMPTY; _],
            column: [0; _],
            depth: [0; _],
            column_anchors: [0; 8],
            anchors_in_order: [[NO_ANCHOR as u8; 32]; 8],
        };
        let (mut key, mut runs) = (Key::ALL_HOME, [0; 8]);
        for pile in position.piles() {
            let pile_cards = position.cards(pile).iter().map(|&card| cards::from_engine(card));
            match pile {
                Pile::Column(column) => {
                    runs[usize::from(column)] = start.add_column(column, pile_cards, &mut key);
                }
                Pile::Cell(_) => pile_cards.for_each(|card| key.set(card, Support::Cell)),
                Pile::Home(_) => {}
            }
        }
        start.layout = Layout::with_runs(key, runs, &start);
        start
    }

    /// Where a search begins: the start, once its cards have gone home.
    pub fn root(&self, scope: Scope) -> Layout {
        let mut root = self.layout;
        root.autoplay(self, scope.autoplay(), |_| {});
        root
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

    /// Returns the column's top run.
    fn add_column(&mut self, column: u8, pile: impl Iterator<Item = Card>, key: &mut Key) -> Cards {
        let (mut run, mut beneath, mut anchors): (Cards, Cards, usize) = (0, 0, 0);
        for (depth, card) in (0..).zip(pile) {
            let support = if run == 0 {
                Support::Floor
            } else if parents(card) & cards::top(run) != 0 {
                Support::parent(card, cards::lowest(run))
            } else {
                anchors += 1;
                self.anchors_in_order[usize::from(column)][anchors] = card as u8;
                self.column_anchors[usize::from(column)] |= only(card);
                self.beneath[card] = beneath;
                self.uncovered_lead[card] = Lead::of(run, key.anchors());
                self.uncovers[card] = std::mem::take(&mut run);
                Support::Anchor
            };
            key.set(card, support);
            (self.column[card], self.depth[card]) = (column, depth);
            run |= only(card);
            beneath |= only(card);
        }
        run
    }
}
