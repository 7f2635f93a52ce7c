use crate::limits;

/// Why a request changes nothing. Only its sender is told.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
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
    /// In the engine's words.
    #[error("{0}")]
    Illegal(String),
}

impl Refusal {
    pub(crate) fn illegal(cause: impl ToString) -> Refusal {
        Refusal::Illegal(cause.to_string())
    }
}
