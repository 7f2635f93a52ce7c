//! The wording that features share: the words for what the pure crates give as data.

pub mod coach;
mod dialogs;
pub mod errors;
mod games;
pub mod message;
mod phrases;
pub mod reasons;
mod refusal;
pub mod score;
pub mod speech;

pub use dialogs::dialog_title;
pub use games::{
    aids, board_title, changed_rules, daily_day, game_title, player, undos, unusual_rules, variant,
};
pub(crate) use message::t;
pub use phrases::{GAP, ago, around_gap, clock, day, device, facts, pointer, sentences};
pub use refusal::refusal;
