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
}

impl Intent {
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
