//! The opening layouts, and their names.

mod daily;
pub mod deal;
mod shuffle;
