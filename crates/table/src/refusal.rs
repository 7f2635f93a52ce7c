use serde::{Deserialize, Serialize};

/// Why a request changed nothing, or a connection was refused or ended. The page has the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    BadName,
    NameTaken,
    BadChat,
    NoSeat,
    /// For another watcher.
    NoRoom,
    /// The sender has no place at the table.
    NoMember,
    /// The member that the request names has none.
    NoSuchMember,
    NotHost,
    NotSeated,
    /// Seats cannot change during a race.
    InRace,
    NotRacing,
    StillRacing,
    /// The race cannot be ended while a racer may still come back.
    RacerJustGone,
    /// A race needs two seats taken.
    NoRival,
    TooManyMoves,
    /// The edit does not follow from the last that the table has.
    OutOfStep,
    /// The rules of the game do not allow it.
    Illegal,

    /// They have joined, but only to watch.
    WatchingWithoutSeat,
    WatchingDuringRace,

    Left,
    Removed,
    TableIdle,
    OtherTab,

    OtherVersion,

    BadGreeting,
    BadLink,
    /// The link has been renewed.
    OldLink,
    NoSuchTable,
    UnknownRequest,
    TooLong,
    TooFast,
    TooManyRefusals,
    ServerFull,
    TooManyConnectionsFromAddress,
    TooManyTables,
    TooManyTablesFromAddress,
    CannotStartTable,
}
