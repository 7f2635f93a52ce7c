//! A position as bit sets, for speed. A property test ties its moves to the engine's.
//!
//! A column is a stack of runs. Only the top run ever changes, and the lead card of any run that
//! lies on an unrelated card has lain there since the start. Such a card is an *anchor*: all that
//! is beneath it follows from the start, so a position need hold only its top runs.
//!
//! `N` is the room for columns. With [`FREECELL`] the rules are constants, so that FreeCell pays
//! nothing for the family. With [`ANY_GAME`] they are read from the start.

mod by_suit;
pub mod cards;
mod deferred;
mod digs;
mod key;
mod layout;
mod lead;
mod moves;
mod scope;
mod shortest;
mod start;
mod step;
#[cfg(test)]
mod tests;
mod twins;

pub use key::Key;
pub use layout::Layout;
pub use lead::{Lead, NO_ANCHOR};
pub use scope::{Autoplay, Scope};
pub use start::{ByCard, Start};
pub use step::{CELL, HOME, Step};

pub const FREECELL: usize = 8;
pub const ANY_GAME: usize = 10;
