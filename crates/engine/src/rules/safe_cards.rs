//! Which cards go home without the player moving each one.

use crate::{Card, Move, Pile, Position, Suit};

/// A card that could go home but is not safe yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    card: Card,
    needs: Card,
}

impl Waiting {
    /// The card that could go home.
    pub fn card(self) -> Card {
        self.card
    }

    /// The card that must be home before that is safe.
    pub fn needs(self) -> Card {
        self.needs
    }
}

impl Position {
    /// The lowest card that could go home but is not safe, with the card that holds it back.
    pub fn waiting(&self) -> Option<Waiting> {
        self.playable_cards()
            .filter_map(|(card, _)| Some(Waiting { card, needs: self.needed_before(card)? }))
            .min_by_key(|waiting| waiting.card.rank())
    }

    /// Whether every remaining card can go straight home, one after another.
    pub fn can_auto_finish(&self) -> bool {
        let mut rest = *self;
        while let Some(home) = rest.next_move_home(&|_| true) {
            rest.apply(home);
        }
        rest.is_won() && !self.is_won()
    }

    /// Whether sending this card home can never lose the game, even with take-backs.
    pub(crate) fn is_safe(&self, card: Card) -> bool {
        self.needed_before(card).is_none()
    }

    /// The move home of the lowest playable card that is wanted.
    pub(crate) fn next_move_home(&self, wanted: &dyn Fn(Card) -> bool) -> Option<Move> {
        let (card, from) = self
            .playable_cards()
            .filter(|&(card, _)| wanted(card))
            .min_by_key(|(card, _)| card.rank())?;
        self.check(from, Pile::Home(card.suit()), 1).ok()
    }

    fn playable_cards(&self) -> impl Iterator<Item = (Card, Pile)> {
        self.piles()
            .filter_map(|pile| Some((self.top(pile)?, pile)))
            .filter(|&(card, _)| self.is_next_home(card))
    }

    /// The safe rule of Blake and Gent, "Winnability of Solitaire and Patience Games", §5.4.1.
    /// By suit, all that could lie on a playable card is home already.
    fn needed_before(&self, card: Card) -> Option<Card> {
        if self.rules().variant().builds_by_suit() {
            return None;
        }
        Suit::ALL.into_iter().filter(|&suit| suit != card.suit()).find_map(|suit| {
            let lag = if suit.is_red() == card.suit().is_red() { 3 } else { 2 };
            let rank = card.rank().saturating_sub(lag);
            (self.home_rank(suit) < rank).then(|| Card::new(rank, suit))
        })
    }
}
