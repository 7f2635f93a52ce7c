use std::fmt;

use crate::{Card, Pile, Rules, Suit};

/// A dealt column of seven that ends in a king, with a queen down to an ace on it.
pub(crate) const MAX_COLUMN: usize = 19;

static SUITS_IN_ORDER: [[Card; 13]; 4] = {
    let mut suits = [[Card::DECK[0]; 13]; 4];
    let mut index = 0;
    while index < 52 {
        suits[index % 4][index / 4] = Card::DECK[index];
        index += 1;
    }
    suits
};

#[derive(Clone, Copy)]
struct Column {
    cards: [Card; MAX_COLUMN],
    len: u8,
}

impl Column {
    const EMPTY: Column = Column { cards: [Card::DECK[0]; MAX_COLUMN], len: 0 };

    fn cards(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

impl PartialEq for Column {
    fn eq(&self, other: &Column) -> bool {
        self.cards() == other.cards()
    }
}

impl Eq for Column {}

/// Where all 52 cards lie, and the rules that they move under. It displays as board text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// Those that the game lacks stay empty.
    columns: [Column; 10],
    cells: [Option<Card>; 8],
    home: [u8; 4],
    rules: Rules,
}

impl Position {
    /// A table that the caller goes on to fill with all 52 cards.
    pub(crate) fn empty(rules: Rules) -> Position {
        Position { columns: [Column::EMPTY; _], cells: [None; _], home: [0; 4], rules }
    }

    pub(crate) fn dealt(cards: &[Card; 52], rules: Rules) -> Position {
        let mut position = Position::empty(rules);
        for (earlier, &card) in cards.iter().enumerate() {
            position.push(rules.variant().dealt_pile(earlier), card);
        }
        position
    }

    /// The rules of this game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The foundations, the columns and then this game's cells.
    pub fn piles(&self) -> impl Iterator<Item = Pile> + Clone + use<> {
        let first_cell = 4 + self.rules.variant().columns();
        (0..first_cell + self.rules.cells()).map(move |index| match index {
            0..4 => Pile::Home(Suit::ALL[usize::from(index)]),
            _ if index < first_cell => Pile::Column(index - 4),
            _ => Pile::Cell(index - first_cell),
        })
    }

    pub(crate) fn columns(&self) -> impl Iterator<Item = Pile> + Clone + use<> {
        (0..self.rules.variant().columns()).map(Pile::Column)
    }

    /// A pile's cards, the buried one first. A pile that does not exist has none.
    pub fn cards(&self, pile: Pile) -> &[Card] {
        match pile {
            Pile::Column(column) => {
                self.columns.get(usize::from(column)).map_or(&[], Column::cards)
            }
            Pile::Cell(cell) => self.cells.get(usize::from(cell)).map_or(&[], Option::as_slice),
            Pile::Home(suit) => &SUITS_IN_ORDER[suit as usize][..usize::from(self.home_rank(suit))],
        }
    }

    /// The pile that holds a card, and the card's index in it.
    pub fn find(&self, card: Card) -> (Pile, usize) {
        let index_in = |pile| self.cards(pile).iter().position(|&other| other == card);
        (self.piles().find_map(|pile| Some((pile, index_in(pile)?))))
            .expect("a position holds all 52 cards")
    }

    /// How many cards are on the foundations.
    pub fn cards_home(&self) -> usize {
        self.home.iter().map(|&rank| usize::from(rank)).sum()
    }

    /// Whether all 52 cards are home.
    pub fn is_won(&self) -> bool {
        self.home == [13; 4]
    }

    /// The longest run that may move onto another card.
    pub fn run_limit(&self) -> usize {
        self.rules.longest_run(self.empty_cells(), self.empty_columns())
    }

    /// The longest run that may move into an empty column, if there is one.
    pub fn run_limit_to_empty_column(&self) -> Option<usize> {
        let others = self.empty_columns().checked_sub(1)?;
        Some(self.rules.longest_run(self.empty_cells(), others))
    }

    pub(crate) fn has_pile(&self, pile: Pile) -> bool {
        match pile {
            Pile::Column(column) => column < self.rules.variant().columns(),
            Pile::Cell(cell) => cell < self.rules.cells(),
            Pile::Home(_) => true,
        }
    }

    pub(crate) fn top(&self, pile: Pile) -> Option<Card> {
        self.cards(pile).last().copied()
    }

    pub(crate) fn home_rank(&self, suit: Suit) -> u8 {
        self.home[suit as usize]
    }

    pub(crate) fn is_empty_column(&self, pile: Pile) -> bool {
        matches!(pile, Pile::Column(_)) && self.has_pile(pile) && self.cards(pile).is_empty()
    }

    /// The cards at the end of a pile that are built on each other.
    pub(crate) fn run(&self, pile: Pile) -> &[Card] {
        let cards = self.cards(pile);
        let links = cards.windows(2).rev().take_while(|pair| self.stacks(pair[1], pair[0])).count();
        &cards[cards.len().saturating_sub(links + 1)..]
    }

    pub(crate) fn stacks(&self, card: Card, below: Card) -> bool {
        self.rules.variant().stacks(card, below)
    }

    pub(crate) fn empty_cells(&self) -> usize {
        usize::from(self.rules.cells()) - self.cells.iter().flatten().count()
    }

    pub(crate) fn empty_columns(&self) -> usize {
        self.columns[..self.rules.variant().columns().into()]
            .iter()
            .filter(|column| column.len == 0)
            .count()
    }

    /// Adds a card without asking the rules.
    pub(crate) fn push(&mut self, pile: Pile, card: Card) {
        match pile {
            Pile::Column(column) => {
                let column = &mut self.columns[usize::from(column)];
                column.cards[usize::from(column.len)] = card;
                column.len += 1;
            }
            Pile::Cell(cell) => self.cells[usize::from(cell)] = Some(card),
            Pile::Home(suit) => self.home[suit as usize] += 1,
        }
    }

    /// Moves cards without asking the rules, which is also how a move is undone.
    pub(crate) fn transfer(&mut self, from: Pile, to: Pile, count: usize) {
        let first = self.cards(from).len() - count;
        for index in first..first + count {
            self.push(to, self.cards(from)[index]);
        }
        match from {
            Pile::Column(column) => self.columns[usize::from(column)].len -= count as u8,
            Pile::Cell(cell) => self.cells[usize::from(cell)] = None,
            Pile::Home(suit) => self.home[suit as usize] -= 1,
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}\n{self}", self.rules)
    }
}
