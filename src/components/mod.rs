//! The shared controls, and what surrounds the board.

mod announcer;
mod buttons;

mod header;
mod menu_bar;
mod notice;

mod status_line;
mod text;
mod toolbar;

pub use announcer::Announcer;
pub use buttons::{Button, CommandButton, IconButton};

pub use header::{Header, shown_clock};
pub use menu_bar::{MenuBar, is_offered};
pub use notice::Notice;

pub use status_line::{News, StatusLine};
pub use text::{Feedback, Icon, Sentence};
pub use toolbar::Toolbar;
