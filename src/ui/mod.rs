//! The controls that features share.

mod buttons;
mod control_flow;
mod copy_button;
mod emphasised;
mod fields;
mod game_facts;
pub mod lazy;
mod modal;
mod notice;
mod sentence;
mod setting_fields;
mod share_buttons;

pub use buttons::{Button, CommandButton, IconButton};
pub use control_flow::{When, reactive, view_of};
pub use copy_button::CopyButton;
pub use emphasised::Emphasised;
pub use fields::{Choice, FileButton, Switch};
pub use game_facts::{GameFacts, SaveFacts};
pub use lazy::Lazy;
pub(crate) use lazy::lazy_view;
pub use modal::Modal;
pub use notice::Notice;
pub use sentence::{Feedback, Icon, Sentence};
pub use setting_fields::{SettingChoice, SettingSwitch};
pub use share_buttons::ShareButtons;
