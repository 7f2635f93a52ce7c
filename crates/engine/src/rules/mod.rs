//! Cards, positions, and the moves that are legal in them.

pub mod card;
pub mod hand;
pub mod moves;
pub mod options;
pub mod pile;
pub mod position;
pub mod safe_cards;
pub mod standing;
pub mod variant;
