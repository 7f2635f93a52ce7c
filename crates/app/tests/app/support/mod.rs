//! Browsers and a server in memory. A [`Tab`] does for its app what the page's runtime does.

mod account_server;
mod at_account;
mod at_table;
mod browser;
mod games;
mod invariants;
mod memory;
mod player;
mod tab;
mod table_server;

pub use account_server::{AccountServer, Answer, DEVICE, read, respond};
pub use at_account::{PASSWORD, SIGN_OUT, claim, create, delete, give_up_for, sign_in};
pub use browser::{Browser, Server};
pub use games::*;
pub use memory::Memory;
pub use player::{key, summary};
pub use tab::{Network, Tab, wait};
pub use table_server::{TableServer, farewell, refusal};
