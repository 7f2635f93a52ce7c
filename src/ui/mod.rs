//! The pieces that every view is built from.

mod controls;
mod local;
mod reactive;
mod tag;

pub use controls::{
    button, choice, file_button, group, icon, icon_button, labelled_button, live_region, paragraph,
    pressable, primary_button, switch, with_suits,
};
pub use local::{Dial, Message, message};
pub use reactive::{effect, keyed, when};
pub use tag::{Tag, tag};
