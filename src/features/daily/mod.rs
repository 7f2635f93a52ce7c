//! Today's deal.

mod days;
mod today_button;
pub mod words;

pub use days::today;
pub use today_button::{TodayButton, offer};
