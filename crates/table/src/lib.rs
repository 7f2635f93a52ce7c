//! A table at which people watch, chat and race. [`Table`] takes a request and a time, and answers
//! with events; the server runs it for friends, and the page for a race against bots. [`Mirror`] is
//! what one member knows of it. docs/tables.md has the rules, and docs/protocols.md the rest.

mod board;
pub mod dealer;
mod driver;
pub mod limits;
mod mirror;
mod name;
mod plan;
mod protocol;
mod refusal;
mod table;

pub use board::{Board, Edit};
pub use driver::RaceDriver;
pub use mirror::Mirror;
pub use name::{Name, Strength};
pub use plan::{BotMove, Plan, PlanRequest, SeededRequest};
pub use protocol::{
    Chat, Event, Farewell, Greeting, MemberId, MemberView, OTHER_VERSION, Phase, Placing, Request,
    Run, VERSION, View,
};
pub use refusal::Refusal;
pub use table::{Race, Table, table_id};
