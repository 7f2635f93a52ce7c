//! The pieces that every view is built from.

mod controls;
mod reactive;
mod tag;

pub use controls::{
    button, choice, group, icon, icon_button, labelled_button, paragraph, pressable,
    primary_button, switch, with_suits,
};
pub use reactive::{effect, keyed, when};
pub use tag::{Tag, tag};
