//! A table at which people watch, chat and race. [`Table`] takes a request and a time, and answers
//! with messages; the server runs it for friends, and the page for a race against bots. [`Mirror`] is
//! what one member knows of it. docs/tables.md has the rules and the protocol.

mod additions;
mod board;
mod cause;
mod driver;
pub mod limits;
mod message;
mod mirror;
mod plan;
mod refusal;
mod table;

pub use additions::{Abilities, AnyRequest};
pub use board::Board;
pub use cause::{Cause, Message};
pub use driver::RaceDriver;
pub use message::{
    Chat, Edit, Event, Farewell, Greeting, MemberId, MemberView, Phase, Placing, Request, Run,
    Strength, VERSION, View,
};
pub use mirror::Mirror;
pub use plan::{BotMove, Plan, PlanRequest, SeededRequest};
pub use refusal::Refusal;
pub use table::{Letter, Race, Table, table_id};
