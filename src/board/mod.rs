//! The card table. It is handed a position and reports what the player tries to do with it.

mod arrow;
mod face;
mod geometry;
mod gesture;
mod layout;
mod picture;
mod view;

use freecell_engine::{Hand, Move, Position, Refusal};

pub use view::board;

/// What a board shows.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub hand: Option<Hand>,
    /// A move to point out.
    pub hint: Option<Move>,
    /// The moves that led here from the last scene, where their order is known.
    pub just_played: Vec<Move>,
}

impl Scene {
    pub fn still(position: Position) -> Scene {
        Scene { position, hand: None, hint: None, just_played: Vec::new() }
    }
}

/// What a gesture asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Hold(Option<Hand>),
    Play(Result<Move, Refusal>),
}
