//! The page's table client. [`TableClient::step`] takes an [`Event`], the page's
//! [`Play`](freecell_play::Play) and the time, and returns the [`Effect`]s that the page is to carry
//! out, in order. Views read the client's queries, and send a [`Command`].
//!
//! # What the page sends
//!
//! | When | Event |
//! |---|---|
//! | Once, before any other | [`Event::Started`], which resumes the tab's seat |
//! | `Play` returns an `Invitation`, or did so before the client existed | [`Event::Invitation`] |
//! | After each step of `Play` that this client did not make | [`Event::PlayChanged`] |
//! | The browser comes online | [`Event::Online`] |
//!
//! # What the page does
//!
//! | Effect | The page |
//! |---|---|
//! | `Play` | Carries it out as any other of `Play`'s. |
//! | `PlayStepped` | Draws `Play` again, and tells its other clients. |
//! | `AskHost` | Fetches `server.json`, and sends [`Event::HostAnswered`] with [`Host::from_response`], or with [`Host::Unreachable`] if it is offline or the fetch fails. |
//! | `OpenSocket` | Opens a WebSocket to `socket`, and reports on it by [`Event::Socket`]. One that cannot be made is `Closed`. |
//! | `Send`, `CloseSocket` | Acts on the last socket opened. There is never more than one. |
//! | `AskDealer` | Starts a worker, posts it `{ deal: request }`, and sends [`Event::DealerReplied`] with the string that comes back, or [`Event::DealerFailed`]. |
//! | `StopDealer` | Terminates that worker. There is never more than one. |
//! | `SetTimer` | Sends one [`Event::Timer`] then, in place of any that has not yet come. |
//! | `ShowInAddress` | Replaces the address's fragment with `table=ID`, or removes it. |
//! | `Announce` | Words the notices in the table's live region. |
//! | `ReturnChat` | Adds the text to the chat field, which it empties before each [`Command::Chat`]. |
//! | `ClearText` | Empties the chat field and the live region. |
//! | `UncoverBoard` | Sends `Command::ShowPanel(false)`, unless the screen is wide or the player is typing. |
//!
//! [`TableClient::countdown`] and [`TableClient::status`] depend on the time, so their views read
//! them again a few times a second while [`TableClient::has_race`].
//!
//! This crate is a part of the page, and its items change with the page.

mod client;
mod context;
mod effect;
mod error;
mod event;
mod host;
mod kept_race;
mod local;
mod notice;
mod remote;
mod seat;
mod unsent_chat;

pub use client::{Controls, Progress, Status, TableClient};
pub use effect::Effect;
pub use error::TableError;
pub use event::{Command, Event, RequestId, SocketEvent};
pub use host::{Host, is_loopback};
pub use notice::Notice;
