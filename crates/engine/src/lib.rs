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

// Each folder builds on those before it: rules, deals, game, formats.
mod deals;
mod excerpt;
mod formats;
mod game;
mod rules;

pub use deals::deal::{Deal, DealError, DealKind};
pub use formats::board_text::BoardError;
pub use formats::lineage::{Id, Lineage, Revision};
pub use formats::link::LinkError;
pub use formats::move_list::{MoveList, MoveListError, Quote};
pub use formats::notation::{Dialect, NotationError};
pub use formats::pasted::{PageLink, PasteError, Pasted};
pub use formats::save::{Damage, Save, SaveError};
pub use formats::skipped::Skipped;
pub use game::aid::Aid;
pub use game::challenge::{Challenge, ChallengeError};
pub use game::history::{Game, UNDO_LIMIT};
pub use game::origin::Origin;
pub use game::score::Score;
pub use rules::card::{Card, Suit};
pub use rules::hand::Hand;
pub use rules::moves::{Move, Refusal};
pub use rules::options::{Rules, RulesError, RunLimit};
pub use rules::pile::Pile;
pub use rules::position::Position;
pub use rules::safe_cards::Waiting;
pub use rules::standing::Standing;
pub use rules::variant::{UnknownGame, Variant};
