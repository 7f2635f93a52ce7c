//! One attempt at a deal: its history, its aids and its origin.

pub mod aid;
pub mod challenge;
pub mod history;
pub mod origin;
pub mod score;
mod sent_win;
