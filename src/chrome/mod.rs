//! What surrounds the board.

mod header;
mod notices;
mod outcome;
mod status_line;
mod toolbar;

pub use header::Header;
pub use notices::Notices;
pub use outcome::Outcome;
pub use status_line::StatusLine;
pub use toolbar::Toolbar;
