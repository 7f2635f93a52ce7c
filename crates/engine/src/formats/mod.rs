//! All text that is read or written. docs/formats.md and docs/save-format.md describe it.

pub mod board_text;
pub mod lineage;
pub mod link;
pub mod move_list;
pub mod notation;
pub mod pasted;
pub mod save;
pub mod skipped;
mod text;
