//! The engine through its public interface.

mod board_text;
mod challenges;
mod deals;
mod family;
mod history;
mod links;
mod notation;
mod pasted;
mod pasted_boards;
mod pasted_games;
mod pasted_moves;
mod properties;
mod read_back;
mod rules;
mod safe_cards;
mod saves;
mod support;
