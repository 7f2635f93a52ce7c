//! What surrounds the board.

mod announcer;
mod coach_tools;
mod header;
mod light;
mod notices;
mod outcome;
mod status_line;
mod toolbar;

pub use announcer::announcer;
pub use header::{header, menu_bar};
pub use notices::notices;
pub use outcome::outcome;
pub use status_line::status_line;
pub use toolbar::toolbar;
