use serde::{Deserialize, Serialize};

use crate::{Event, Farewell, Refusal, limits};

/// Why a request or a connection was refused or ended, for a page to put in its own words.
/// `Display` gives the English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cause {
    #[error("A name has 1 to {} characters, on one line.", limits::NAME_CHARS)]
    BadName,
    #[error("Someone at this table already has that name.")]
    NameTaken,
    #[error("A message has 1 to {} characters, on one line.", limits::CHAT_CHARS)]
    BadChat,
    #[error("All {} seats are taken.", limits::SEATS)]
    NoSeat,
    #[error("This table already has its {} watchers.", limits::WATCHERS)]
    NoRoom,
    #[error("You are no longer at this table.")]
    NoMember,
    #[error("That person is no longer at this table.")]
    NoSuchMember,
    #[error("Only the host can do that.")]
    NotHost,
    #[error("Only a seated player has a board.")]
    NotSeated,
    #[error("Seats cannot change until the race is over.")]
    InRace,
    #[error("You are not in a race.")]
    NotRacing,
    #[error("Someone is still racing.")]
    StillRacing,
    #[error("A race needs two seats taken. Add a bot, or wait for a friend.")]
    NoRival,
    #[error("A table shows games of up to {} moves.", limits::BOARD_MOVES)]
    TooManyMoves,
    #[error("That move does not follow from the last one that the table has.")]
    OutOfStep,
    /// The event's `reason` has the engine's details.
    #[error("The rules do not allow that.")]
    Illegal,

    #[error("You are watching. {}", Cause::NoSeat)]
    WatchingWithoutSeat,
    #[error("You are watching. {}", Cause::InRace)]
    WatchingDuringRace,

    #[error("You have left the table.")]
    Left,
    #[error("The host has removed you from the table.")]
    Removed,
    #[error("The table has closed, after six hours in which nothing happened.")]
    TableIdle,
    #[error("You have opened this table in another tab.")]
    OtherTab,

    #[error("This page and the server are of different versions. Reload the page.")]
    OtherVersion,
    #[error("This table has a game that this page does not know. Reload the page to update it.")]
    NewerGame,
    #[error("The first message must be a greeting, with a secret of 16 to 128 bytes.")]
    BadGreeting,
    #[error("That is not a table’s whole link.")]
    BadLink,
    #[error("This link no longer admits anyone. Ask the host for the new one.")]
    OldLink,
    #[error("There is no such table. It may have closed.")]
    NoSuchTable,
    #[error("That message is not one that a table knows.")]
    UnknownRequest,
    #[error("A message may have at most {} bytes.", limits::MESSAGE_BYTES)]
    TooLong,
    #[error("You are sending too fast. Wait a moment.")]
    TooFast,
    #[error("This connection has sent too many messages that were refused.")]
    TooManyRefusals,
    #[error("This server is full. Try again later.")]
    ServerFull,
    #[error("There are too many connections from your address.")]
    TooManyConnectionsFromAddress,
    #[error("This server has all the tables that it can take. Try again later.")]
    TooManyTables,
    #[error("Too many tables have been started from your address. Try again later.")]
    TooManyTablesFromAddress,
    #[error("The server could not start a table. Try again later.")]
    CannotStartTable,
}

/// An event as it is sent: its own JSON, with a `cause` beside any `reason`. A page that does not
/// know the added fields or their values still reads the [`Event`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    #[serde(flatten)]
    pub event: Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The id of the [`Say`](crate::AnyRequest::Say) that a chat message or a refusal answers. A
    /// welcome has those of the member's latest that the table has taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chat_ids: Option<Vec<u32>>,
    /// Beside a view: how long the server was down in its race, or in that of its results.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outage_ms: Option<u64>,
}

impl Message {
    pub fn refused(cause: Cause) -> Message {
        Message { cause: Some(cause), ..Event::Refused { reason: cause.to_string() }.into() }
    }

    pub fn farewell(kind: Farewell, cause: Cause) -> Message {
        Message { cause: Some(cause), ..Event::Farewell { kind, reason: cause.to_string() }.into() }
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Message {
        Message { event, cause: None, chat_ids: None, outage_ms: None }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Message {
        let event = Event::Refused { reason: refusal.to_string() };
        Message { cause: Some(refusal.cause()), ..event.into() }
    }
}
