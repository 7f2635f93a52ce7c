use std::fmt;

use crate::Cause;

/// Why a request changes nothing. Only its sender is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    BadName,
    NameTaken,
    BadChat,
    NoSeat,
    NoRoom,
    NoMember,
    NoSuchMember,
    NotHost,
    NotSeated,
    InRace,
    NotRacing,
    StillRacing,
    NoRival,
    TooManyMoves,
    OutOfStep,
    /// In the engine's words.
    Illegal(String),
}

impl Refusal {
    pub fn cause(&self) -> Cause {
        match self {
            Refusal::BadName => Cause::BadName,
            Refusal::NameTaken => Cause::NameTaken,
            Refusal::BadChat => Cause::BadChat,
            Refusal::NoSeat => Cause::NoSeat,
            Refusal::NoRoom => Cause::NoRoom,
            Refusal::NoMember => Cause::NoMember,
            Refusal::NoSuchMember => Cause::NoSuchMember,
            Refusal::NotHost => Cause::NotHost,
            Refusal::NotSeated => Cause::NotSeated,
            Refusal::InRace => Cause::InRace,
            Refusal::NotRacing => Cause::NotRacing,
            Refusal::StillRacing => Cause::StillRacing,
            Refusal::NoRival => Cause::NoRival,
            Refusal::TooManyMoves => Cause::TooManyMoves,
            Refusal::OutOfStep => Cause::OutOfStep,
            Refusal::Illegal(_) => Cause::Illegal,
        }
    }

    pub(crate) fn illegal(cause: impl ToString) -> Refusal {
        Refusal::Illegal(cause.to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Illegal(details) => formatter.write_str(details),
            _ => self.cause().fmt(formatter),
        }
    }
}

impl std::error::Error for Refusal {}
