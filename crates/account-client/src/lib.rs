//! The page's side of an account: it keeps the game, the settings and the statistics in step with
//! the server, and carries out what the player asks in the Account dialog. docs/accounts.md has
//! the protocol.
//!
//! [`AccountClient::step`] takes an [`Event`], the [`Play`](freecell_play::Play) and the time, and
//! returns the [`Effect`]s that the page is to carry out. It may step the `Play` too, so after each
//! step the page shows both afresh.
//!
//! # What the page sends
//!
//! The page starts a client for the Account dialog, and as soon as [`AccountClient::is_needed`],
//! which may become so at any step of the `Play`. Until then it keeps the `Play`'s reports.
//!
//! | When | Event |
//! |---|---|
//! | Right after [`AccountClient::new`] | [`Event::PlayChanged`], with all the reports so far |
//! | After each step of the `Play` but the client's own | [`Event::PlayChanged`], with that step's reports |
//! | The browser fires `online` | [`Event::Online`] |
//! | The player asks for a [`Task`] | [`Event::Start`], with a [`TaskId`] that is not in use |
//! | The Account dialog shows a form or the account | [`Event::LookForLeftGames`] |
//! | The player has kept the recovery code | [`Event::CodeKept`] |
//!
//! A page that is being hidden may never run again. So it sends `PlayChanged`, and starts the
//! requests that come back, before its `visibilitychange` or `pagehide` handler returns.
//!
//! # What the page does
//!
//! | Effect | The page | And then sends |
//! |---|---|---|
//! | [`Effect::Play`] | Carries it out as any of the `Play`'s. It is never a report. | |
//! | [`Effect::Post`] | Makes the request, as [`Post`] describes | [`Event::Replied`], once, also on failure |
//! | [`Effect::Ledgers`] | Does each [`LedgerJob`] after the last has ended, until one fails | [`Event::LedgersDone`], once |
//! | [`Effect::SetTimer`] | Sets the client's one timer, in place of any earlier | [`Event::Timer`] |
//! | [`Effect::Finished`] | Hands the result to whoever started that task | |
//!
//! This crate is a part of the page, and its items change with the page.

mod client;
mod context;
mod effect;
mod error;
mod event;
mod games;
mod http;
mod keys;
mod pending;
mod record;
mod session;

pub use client::{AccountClient, LeftGames};
pub use effect::{Effect, LedgerJob, Outcome};
pub use error::{AccountError, Change, LedgerError, TaskError};
pub use event::{Event, Task, TaskId};
pub use freecell_account::{ACCOUNT_HEADER, Refusal};
pub use http::{Post, Response};
pub use pending::Ticket;
pub use session::{Saved, SyncStatus};
