//! Why the server refused a request, as data that a page can put in its own words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::limits::ACCOUNT_BYTES;

/// A [`Refusal`](crate::Refusal) with its cause. Where the cause is missing or unknown to the
/// reader, the same text still reads as a `Refusal`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ExplainedRefusal {
    /// The cause, in English.
    pub reason: String,
    pub cause: Cause,
}

impl From<Cause> for ExplainedRefusal {
    fn from(cause: Cause) -> ExplainedRefusal {
        ExplainedRefusal { reason: cause.to_string(), cause }
    }
}

/// In JSON, `"usernameTaken"` or `{"tooOften":{"seconds":12}}`. It displays as the English reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Cause {
    SignedOut,
    /// It was deleted, or the server has been restored from a backup that is older.
    AccountGone,
    ForeignOrigin,
    TooOften {
        seconds: u64,
    },
    ServerBusy,
    ServerFault,
    RequestTooLarge,
    /// The detail is the JSON parser's, in English.
    MalformedRequest {
        detail: String,
    },
    UsernameLength {
        least: usize,
        most: usize,
    },
    UsernameCharacters,
    UsernameTaken,
    NoNewAccounts,
    PasswordLength {
        least: usize,
        most: usize,
    },
    PasswordIsUsername,
    PasswordTooEasy,
    WrongUsernameOrPassword,
    WrongUsernameOrCode,
    WrongPassword,
    MalformedSettings,
    GameTooLarge {
        kilobytes: usize,
    },
    /// The game's save format is newer than the server's.
    NewerGame {
        format: u64,
    },
    /// The detail is the engine's, in English, such as "a move is not legal".
    DamagedGame {
        detail: String,
    },
    MalformedStatistics,
    StatisticsFull,
    PasswordTooCommon,
    RequestTooSlow,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Cause::SignedOut => "You are signed out. Sign in again.",
            Cause::AccountGone => "You are signed out, and the account no longer exists.",
            Cause::ForeignOrigin => {
                "Only this site’s own page may connect. Behind a proxy, give --public-url."
            }
            Cause::TooOften { seconds: 1 } => "Too many attempts. Try again in 1 second.",
            Cause::TooOften { seconds } => {
                return write!(f, "Too many attempts. Try again in {seconds} seconds.");
            }
            Cause::ServerBusy => "The server is busy. Try again in a moment.",
            Cause::ServerFault => "The server could not do that. Try again later.",
            Cause::RequestTooLarge => "That is too large.",
            Cause::MalformedRequest { detail } => detail,
            Cause::UsernameLength { least, most } => {
                return write!(f, "A username needs {least} to {most} characters.");
            }
            Cause::UsernameCharacters => {
                "A username may have letters, digits and . _ - @ +, but no spaces."
            }
            Cause::UsernameTaken => "That username is taken.",
            Cause::NoNewAccounts => "This server takes no new accounts.",
            Cause::PasswordLength { least, most } => {
                return write!(f, "A password needs {least} to {most} characters.");
            }
            Cause::PasswordIsUsername => "The password must differ from the username.",
            Cause::PasswordTooEasy => {
                "That password is too easy to guess. Try a few unrelated words."
            }
            Cause::WrongUsernameOrPassword => "The username or the password is wrong.",
            Cause::WrongUsernameOrCode => "The username or the recovery code is wrong.",
            Cause::WrongPassword => "The password is wrong.",
            Cause::MalformedSettings => "A setting is malformed, or there are too many.",
            Cause::GameTooLarge { kilobytes } => {
                return write!(f, "The game is over {kilobytes} KB.");
            }
            Cause::NewerGame { format } => {
                let why = "It was saved by a newer version of the game";
                return write!(f, "The game cannot be read. {why} (format {format}).");
            }
            Cause::DamagedGame { detail } => {
                return write!(f, "The game cannot be read. It is damaged: {detail}.");
            }
            Cause::MalformedStatistics => {
                "A line of statistics is malformed, or there are too many."
            }
            Cause::StatisticsFull => {
                let why = "The account has no room for more statistics";
                return write!(f, "{why}. It holds {} MB in all.", ACCOUNT_BYTES / 1_000_000);
            }
            Cause::PasswordTooCommon => {
                "That password is too common, so it is easy to guess. Try a few unrelated words."
            }
            Cause::RequestTooSlow => "The request took too long to arrive. Try again.",
        })
    }
}
