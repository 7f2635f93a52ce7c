//! The engine through its public interface.

mod board_text;
mod challenges;
mod deals;
mod family;
mod helpers;
mod history;
mod links;
mod notation;
mod pasted;
mod pasted_boards;
mod pasted_moves;
mod properties;
mod rules;
mod saves;
mod support;
