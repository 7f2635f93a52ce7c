//! The menu, and the bar that opens it.

mod bar;
mod dialog;

pub use bar::MenuBar;
pub use dialog::Menu;
