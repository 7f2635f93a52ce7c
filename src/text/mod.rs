//! The wording that features share: the words for what the pure crates give as data.

pub mod coach;
mod dialogs;
pub mod errors;
mod games;
pub mod message;
mod phrases;
mod refusal;
pub mod score;
pub mod speech;

pub use dialogs::dialog_title;
pub use games::{aids, board_title, game_title, player, rules, undos, unusual_rules, variant};
pub(crate) use message::t;
pub use phrases::{GAP, ago, around_gap, clock, device, facts, sentences};
pub use refusal::refusal;
