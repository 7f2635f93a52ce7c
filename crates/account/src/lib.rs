//! Each request is a POST of JSON to its own path. docs/accounts.md has the protocol.

mod cause;
pub mod limits;
mod marks;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use cause::{Cause, ExplainedRefusal};
pub use marks::{Marked, Marks, digest};

/// Names the account that a page believes itself signed in to. The cookie is shared by every tab,
/// and another tab may have changed it.
pub const ACCOUNT_HEADER: &str = "freecell-account";

pub trait Request: Serialize + DeserializeOwned {
    /// From the site's address.
    const PATH: &'static str;
    type Reply: Serialize + DeserializeOwned;
}

macro_rules! routes {
    ($($path:literal: $request:ty => $reply:ty,)*) => {
        $(impl Request for $request {
            const PATH: &'static str = $path;
            type Reply = $reply;
        })*
        pub const PATHS: &[&str] = &[$($path),*];
    };
}

routes! {
    "account/create": Create => Welcome,
    "account/sign-in": SignIn => Welcome,
    "account/recover": Recover => Welcome,
    "account/password": ChangePassword => (),
    "account/recovery-code": RenewCode => String,
    "account/sign-out": SignOut => (),
    "account/export": Export => String,
    "account/delete": Delete => (),
    "account/sync": Exchange => News,
    "account/facts": ShareFacts => Facts,
    "account/keep-statistics": KeepStatistics => LedgerState,
    "account/erase-statistics": EraseStatistics => LedgerState,
}

/// The body of every reply that is not a success. [`ExplainedRefusal`] also reads its cause.
#[derive(Serialize, Deserialize)]
pub struct Refusal {
    pub reason: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Create {
    pub username: String,
    pub password: String,
    pub keeps_statistics: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SignIn {
    pub username: String,
    pub password: String,
}

#[derive(Serialize, Deserialize)]
pub struct Recover {
    pub username: String,
    pub code: String,
    /// The new one.
    pub password: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Welcome {
    /// 16 hexadecimal digits.
    pub account: String,
    pub username: String,
    pub recovery_code: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ChangePassword {
    pub password: String,
    pub new_password: String,
}

#[derive(Serialize, Deserialize)]
pub struct RenewCode {
    pub password: String,
}

#[derive(Serialize, Deserialize)]
pub struct SignOut {
    pub everywhere: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Export {}

#[derive(Serialize, Deserialize)]
pub struct Delete {
    pub password: String,
}

pub type Settings = BTreeMap<String, String>;

/// Sends what has changed on a device, and asks what has changed elsewhere.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Exchange {
    /// The last revision that the device knows of. 0 is none.
    pub revision: u64,
    /// The save that is to be the next checkpoint.
    pub game: Option<String>,
    /// With it, one that the player has left, or did not choose in Save options.
    pub aside: Option<String>,
    /// With it, one that the player has given up.
    pub given_up: Option<String>,
    pub settings: Settings,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct News {
    pub username: String,
    pub revision: u64,
    /// Whether the game was refused, for not following the account's latest revision.
    pub is_stale: bool,
    /// Those that the device has missed, the current one last.
    pub checkpoints: Vec<Checkpoint>,
    pub settings: Settings,
    pub ledger: LedgerState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Checkpoint {
    pub save: String,
    /// Such as "Firefox on Android".
    pub device: String,
    pub fate: Fate,
}

/// What other devices do with a checkpoint that is not the current one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// Those that have the game bring it up to date.
    Played,
    /// All keep it among their recent games.
    Aside,
    /// Those that have gone no further with it remove it.
    GivenUp,
}

/// The account's copy of the statistics: lines that are numbered as they arrive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LedgerState {
    pub is_kept: bool,
    /// Grows each time that the copy is emptied.
    pub epoch: u64,
    /// The last epoch that began with a reset, which empties the devices' own copies too.
    pub reset_epoch: u64,
    pub lines: u64,
}

#[derive(Serialize, Deserialize)]
pub struct ShareFacts {
    pub epoch: u64,
    /// How many of that epoch's lines the device has.
    pub seen: u64,
    pub lines: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Facts {
    pub ledger: LedgerState,
    /// The lines after those seen. `None` if the epoch has passed, and then none was stored.
    pub lines: Option<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
pub struct KeepStatistics {
    pub keep: bool,
}

#[derive(Serialize, Deserialize)]
pub struct EraseStatistics {}
