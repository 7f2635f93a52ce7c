//! Keeping games in storage that several tabs share. docs/save-format.md has the protocol.

mod open_game;
mod removed;
mod store;

use freecell_engine::Save;

pub use open_game::OpenGame;
pub use store::{SavedGames, Unreadable};

/// Whether a game belongs among the recent games.
pub fn is_under_way(save: &Save) -> bool {
    save.game.total() > 0 && !save.game.position().is_won()
}

/// Whether `newer` is `older` itself, or descends from it.
pub fn replaces(newer: &Save, older: &Save) -> bool {
    newer.id == older.id && newer.lineage.includes(&older.lineage)
}
