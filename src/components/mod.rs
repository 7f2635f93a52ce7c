//! The shared controls, and what surrounds the board.

mod announcer;
mod buttons;
mod copy_button;
mod fields;
mod game_facts;
mod header;
mod menu_bar;
mod notice;
mod setting_fields;
mod share_buttons;
mod status_line;
mod text;
mod toolbar;

pub use announcer::Announcer;
pub use buttons::{Button, CommandButton, IconButton};
pub use copy_button::CopyButton;
pub use fields::{Choice, FileButton, Switch};
pub use game_facts::{GameFacts, SaveFacts};
pub use header::{Header, shown_clock};
pub use menu_bar::{MENU, MenuBar, MenuEntry, is_offered};
pub use notice::Notice;
pub use setting_fields::{SettingChoice, SettingSwitch};
pub use share_buttons::ShareButtons;
pub use status_line::StatusLine;
pub use text::{Feedback, Icon, Sentence};
pub use toolbar::Toolbar;
