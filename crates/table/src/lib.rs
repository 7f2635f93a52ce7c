//! A table at which people watch, chat and race. [`Table`] takes a request and a time, and answers
//! with letters; the server runs it for friends, and the page for a race against bots. [`Mirror`] is
//! what one member knows of it. docs/tables.md has the rules and the protocol.

mod board;
pub mod limits;
mod message;
mod mirror;
mod refusal;
mod table;

pub use board::Board;
pub use message::{
    Chat, Edit, Event, Farewell, Greeting, MemberId, MemberView, Phase, Placing, Request, Run,
    Strength, VERSION, View,
};
pub use mirror::Mirror;
pub use refusal::Refusal;
pub use table::{Letter, Race, Table};
