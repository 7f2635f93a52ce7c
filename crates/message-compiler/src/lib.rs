//! The messages in locales/, checked and compiled when the page is built, so that the page needs
//! no parser. docs/languages.md is the manual.

mod check;
mod json;
mod messages;
mod parse;
mod project;
mod rust;
mod usage;

pub use messages::Messages;
pub use project::{ENGLISH, Project};
pub use usage::Usage;
