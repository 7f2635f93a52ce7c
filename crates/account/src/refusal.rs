use serde::{Deserialize, Serialize};

/// Why the server refused a request. The page has the words. In JSON, `"usernameTaken"` or
/// `{"tooOften":{"seconds":12}}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    SignedOut,
    /// It was deleted, or the server has been restored from a backup that is older.
    AccountGone,
    ForeignOrigin,
    /// The request has come over plain HTTP from another machine. A session stays as it is.
    NeedsHttps,
    TooOften {
        seconds: u64,
    },
    ServerBusy,
    ServerFault,
    RequestTooLarge,
    MalformedRequest,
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
    DamagedGame,
    MalformedStatistics,
    StatisticsFull,
    PasswordTooCommon,
    RequestTooSlow,
}
