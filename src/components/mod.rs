//! The shared controls, and what surrounds the board.

mod announcer;
mod buttons;
mod coach_tools;
mod fields;
mod game_facts;
mod header;
mod light;
mod menu_bar;
mod notices;
mod outcome;
mod setting_fields;
mod status_line;
mod text;
mod toolbar;

pub use announcer::Announcer;
pub use buttons::{Button, CommandButton, IconButton};
pub use fields::{Choice, FileButton, Switch};
pub use game_facts::{GameFacts, SaveFacts};
pub use header::Header;
pub use menu_bar::{MenuBar, MenuEntry, menu_entries};
pub use notices::{Notice, Notices};
pub use outcome::Outcome;
pub use setting_fields::{SettingChoice, SettingSwitch};
pub use status_line::StatusLine;
pub use text::{Feedback, Icon, Sentence};
pub use toolbar::Toolbar;
