use super::card::rank_name;
use crate::{Card, Pile, Position};

/// A move that was legal in the position that made it. It displays in explicit notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    from: Pile,
    to: Pile,
    count: u8,
    to_empty_column: bool,
}

impl Move {
    /// The pile that the cards leave.
    pub fn from(self) -> Pile {
        self.from
    }

    /// The pile that takes them.
    pub fn to(self) -> Pile {
        self.to
    }

    /// How many cards move.
    pub fn count(self) -> usize {
        usize::from(self.count)
    }

    pub(crate) fn starts_column(self) -> bool {
        self.to_empty_column
    }
}

/// Why a move is not allowed. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("This game has no {}.", place_name(*.0))]
    NoSuchPile(Pile),
    #[error("There is no card in {}.", place_name(*.0))]
    NothingToMove(Pile),
    #[error("The cards are already there.")]
    SamePile,
    #[error(
        "Only cards that build down in {} move together.",
        if *.by_suit { "one suit" } else { "alternating colours" }
    )]
    NotARun { by_suit: bool },
    #[error("A free cell holds one card.")]
    RunToCell,
    #[error("That free cell already holds {}.", .0.label())]
    CellTaken(Card),
    #[error("Cards go home one at a time.")]
    RunToHome,
    #[error("{} cannot go home yet: {} comes first.", .card.label(), .next.label())]
    NotNextHome { card: Card, next: Card },
    #[error("{} goes home to its own suit.", .0.label())]
    WrongFoundation(Card),
    #[error("{}", what_goes_on(*.onto, *.by_suit))]
    DoesNotFit { onto: Card, by_suit: bool },
    #[error("That run has {cards} cards; you have room for {room}.")]
    RunTooLong { cards: usize, room: usize },
    #[error("That run has {cards} cards; you have room for {room} into an empty column.")]
    RunTooLongForEmptyColumn { cards: usize, room: usize },
    #[error("{} has nowhere to go.", .0.label())]
    NowhereToGo(Card),
    #[error("The game is won.")]
    GameWon,
    #[error("{} is covered: move the cards on it first.", .0.label())]
    Covered(Card),
    #[error("Only a king starts a column.")]
    NotAKing,
}

fn place_name(pile: Pile) -> String {
    match pile {
        Pile::Column(_) => format!("column {pile}"),
        Pile::Cell(_) => format!("cell {pile}"),
        Pile::Home(suit) => format!("the foundation of {}", suit.name()),
    }
}

fn what_goes_on(card: Card, by_suit: bool) -> String {
    let colour = if card.suit().is_red() { "black" } else { "red" };
    match card.rank() {
        1 => format!("Nothing goes on {}.", card.label()),
        rank if by_suit => {
            format!("Only {} goes on {}.", Card::new(rank - 1, card.suit()).label(), card.label())
        }
        rank => format!("Only a {colour} {} goes on {}.", rank_name(rank - 1), card.label()),
    }
}

impl Position {
    /// The move of exactly `count` cards between two piles, or why there is none.
    pub fn check(&self, from: Pile, to: Pile, count: usize) -> Result<Move, Refusal> {
        if let Some(missing) = [from, to].into_iter().find(|&pile| !self.has_pile(pile)) {
            return Err(Refusal::NoSuchPile(missing));
        }
        let cards = self.cards(from);
        if cards.is_empty() || count == 0 {
            return Err(Refusal::NothingToMove(from));
        }
        if from == to {
            return Err(Refusal::SamePile);
        }
        let variant = self.rules().variant();
        let by_suit = variant.builds_by_suit();
        if count > 1 && count > self.run(from).len() {
            return Err(Refusal::NotARun { by_suit });
        }
        let lead = cards[cards.len() - count];
        match (to, self.top(to)) {
            (Pile::Cell(_), Some(occupant)) => Err(Refusal::CellTaken(occupant)),
            (Pile::Cell(_), None) if count > 1 => Err(Refusal::RunToCell),
            (Pile::Home(_), _) if count > 1 => Err(Refusal::RunToHome),
            (Pile::Home(suit), _) if suit != lead.suit() => Err(Refusal::WrongFoundation(lead)),
            (Pile::Home(suit), _) if !self.is_next_home(lead) => {
                let next = Card::new(self.home_rank(suit) + 1, suit);
                Err(Refusal::NotNextHome { card: lead, next })
            }
            (Pile::Column(_), Some(top)) if !self.stacks(lead, top) => {
                Err(Refusal::DoesNotFit { onto: top, by_suit })
            }
            (Pile::Column(_), Some(_)) if count > 1 && count > self.run_limit() => {
                Err(Refusal::RunTooLong { cards: count, room: self.run_limit() })
            }
            (Pile::Column(_), None) if variant.needs_king() && lead.rank() < 13 => {
                Err(Refusal::NotAKing)
            }
            (Pile::Column(_), None) => match self.run_limit_to_empty_column() {
                Some(room) if count > room => {
                    Err(Refusal::RunTooLongForEmptyColumn { cards: count, room })
                }
                _ => Ok(Move { from, to, count: count as u8, to_empty_column: true }),
            },
            _ => Ok(Move { from, to, count: count as u8, to_empty_column: false }),
        }
    }

    /// Plays a move, which may come from another position and so is checked again.
    pub fn play(&mut self, played: Move) -> Result<Move, Refusal> {
        self.move_cards(played.from, played.to, played.count())
    }

    /// Moves exactly `count` cards between two piles, or says why not.
    pub fn move_cards(&mut self, from: Pile, to: Pile, count: usize) -> Result<Move, Refusal> {
        let checked = self.check(from, to, count)?;
        self.apply(checked);
        Ok(checked)
    }

    /// Every legal move, take-backs included.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.piles() {
            let run = self.run(from).len();
            for to in self.piles() {
                let counts = if self.is_empty_column(to) {
                    1..=run
                } else {
                    let only = self.count_that_fits(from, to).unwrap_or(1);
                    only..=only
                };
                moves.extend(counts.filter_map(|count| self.check(from, to, count).ok()));
            }
        }
        moves
    }

    /// The card that a move takes with those on it.
    pub fn lead(&self, played: Move) -> Option<Card> {
        self.cards(played.from()).iter().nth_back(played.count() - 1).copied()
    }

    /// The cells that are taken, with those that a move needs on its way or at its end.
    pub(crate) fn cells_used_by(&self, played: Move) -> usize {
        let taken = usize::from(self.rules().cells()) - self.empty_cells();
        let columns = self.empty_columns() - usize::from(self.is_empty_column(played.to()));
        let per_cell = if self.rules().variant().needs_king() { 1 } else { 1 << columns };
        let fills_cell =
            matches!(played.to(), Pile::Cell(_)) && !matches!(played.from(), Pile::Cell(_));
        taken + usize::from(fills_cell) + played.count().div_ceil(per_cell) - 1
    }

    /// Plays a move that this very position made.
    pub(crate) fn apply(&mut self, checked: Move) {
        self.transfer(checked.from, checked.to, checked.count());
    }

    /// Undoes the move that led to this very position.
    pub(crate) fn revert(&mut self, played: Move) {
        self.transfer(played.to, played.from, played.count());
    }

    /// How much of the run on `from` would continue the occupied column `to`, room aside.
    pub(crate) fn count_that_fits(&self, from: Pile, to: Pile) -> Option<usize> {
        let top = self.top(to).filter(|_| matches!(to, Pile::Column(_)))?;
        self.run(from).iter().rev().position(|&card| self.stacks(card, top)).map(|above| above + 1)
    }

    pub(crate) fn is_next_home(&self, card: Card) -> bool {
        self.home_rank(card.suit()) + 1 == card.rank()
    }
}
