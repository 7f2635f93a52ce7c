//! Keys and presses, before they mean a move.

mod keys;
mod spot;

use freecell_engine::{Hand, Move, Pile, Position, Refusal};

pub use keys::{Key, Prompt};
pub(crate) use keys::{KeyAction, Prefix};
pub use spot::Spot;
pub(crate) use spot::{Direction, name_pile};

/// What a gesture on the board asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Point(Spot),
    Hold(Option<Hand>),
    Play(Result<Move, Refusal>),
    /// A move that leaves behind the card that the player aimed at.
    PlayPart(Move),
}

impl Intent {
    /// Moves a card, with those on it, to wherever it goes best.
    pub fn put_anywhere(position: &Position, pile: Pile, index: usize) -> Intent {
        Intent::unaimed(position.pick_up_card(pile, index), &|hand| position.put_anywhere(hand))
    }

    /// The same for a single tap, which keeps a card in play while it may be needed.
    pub fn put_by_one_tap(position: &Position, pile: Pile, index: usize) -> Intent {
        Intent::unaimed(position.pick_up_card(pile, index), &|hand| position.put_by_one_tap(hand))
    }

    fn unaimed(hand: Result<Hand, Refusal>, put: &dyn Fn(Hand) -> Result<Move, Refusal>) -> Intent {
        hand.map_or_else(
            |refusal| Intent::Play(Err(refusal)),
            |hand| Intent::Play(put(hand)).aimed_at(hand),
        )
    }

    /// For a gesture that means all the cards of a hand.
    pub fn aimed_at(self, hand: Hand) -> Intent {
        match self {
            Intent::Play(Ok(chosen)) if chosen.count() < hand.count() => Intent::PlayPart(chosen),
            other => other,
        }
    }

    /// Puts held cards on a pile. Any foundation stands for the card's own, so the player need not
    /// aim at a suit.
    pub fn put(position: &Position, hand: Hand, pile: Pile) -> Intent {
        let target = match (pile, position.cards(hand.from()).last()) {
            (Pile::Home(_), Some(card)) => Pile::Home(card.suit()),
            _ => pile,
        };
        if target == hand.from() {
            Intent::Hold(None)
        } else {
            Intent::Play(position.put(hand, target))
        }
    }
}
