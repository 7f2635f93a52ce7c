//! The rules of FreeCell and its family, with their deals, history and text formats. No I/O, clock or browser.
//!
//! ```
//! use freecell_engine::{Deal, Game, Rules};
//!
//! let deal: Deal = "ms1".parse()?;
//! let mut game = Game::from_deal(deal, Rules::default());
//! let first = game.position().parse_move("3a")?;
//! game.play(first, false)?;
//! game.undo();
//! assert_eq!(game.position(), game.start());
//! assert_eq!(game.total(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod aid;
mod board_text;
mod card;
mod challenge;
mod deal;
mod game;
mod hand;
mod helpers;
mod lineage;
mod link;
mod move_list;
mod moves;
mod notation;
mod origin;
mod pasted;
mod pile;
mod position;
mod rules;
mod save;
mod shuffle;
mod standing;
mod text;
mod variant;

pub use aid::Aid;
pub use board_text::BoardError;
pub use card::{Card, Suit};
pub use challenge::{Challenge, ChallengeError};
pub use deal::{Deal, DealError, DealKind};
pub use game::{Game, UNDO_LIMIT};
pub use hand::Hand;
pub use helpers::Waiting;
pub use lineage::{Id, Lineage, Revision};
pub use link::LinkError;
pub use move_list::{Dialect, MoveList, MoveListError};
pub use moves::{Move, Refusal};
pub use notation::NotationError;
pub use origin::Origin;
pub use pasted::{PasteError, Pasted, Skipped};
pub use pile::Pile;
pub use position::Position;
pub use rules::{Rules, RulesError, RunLimit};
pub use save::{Save, SaveError};
pub use standing::Standing;
pub use variant::Variant;
