//! The card table. It is handed a position and reports what the player tries to do with it.

mod arrow;
mod face;
mod geometry;
mod gesture;
mod layout;
mod parts;
mod picture;
mod pieces;
mod spot;
mod view;

use freecell_engine::{Hand, Move, Position, Refusal};

pub use spot::{Direction, Spot, name_pile};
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
    /// Where the keyboard is.
    pub cursor: Option<Spot>,
    pub is_left_handed: bool,
    /// Whether a tap moves a card without aiming.
    pub is_one_tap: bool,
}

impl Scene {
    pub fn still(position: Position) -> Scene {
        Scene {
            position,
            hand: None,
            hint: None,
            just_played: Vec::new(),
            cursor: None,
            is_left_handed: false,
            is_one_tap: false,
        }
    }
}

/// What a gesture asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Point(Spot),
    Hold(Option<Hand>),
    Play(Result<Move, Refusal>),
}
