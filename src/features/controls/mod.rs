//! The controls that several features use.

mod copy_button;
mod emphasised;
mod fields;
mod game_facts;
mod setting_fields;
mod share_buttons;

pub use copy_button::CopyButton;
pub use emphasised::Emphasised;
pub use fields::{Choice, FileButton, Switch};
pub use game_facts::{GameFacts, SaveFacts};
pub use setting_fields::{SettingChoice, SettingSwitch};
pub use share_buttons::ShareButtons;
