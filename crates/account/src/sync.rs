//! Games, settings and statistics, as a device and its account exchange them.
//!
//! Counts come round again once the server has been restored from a backup, so only the
//! [digests](crate::digest) and times here tell one state of an account from another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Device;

pub type Settings = BTreeMap<String, String>;

/// Sends what has changed on a device, and asks what has changed elsewhere.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Exchange {
    /// The last revision that the device knows of. 0 is none.
    pub revision: u64,
    /// The [`AccountState::digests`] that it has dealt with. `None` if its stored record has only
    /// the revision.
    pub digests: Option<Vec<(u64, u64)>>,
    /// The save that is to be the next checkpoint.
    pub game: Option<String>,
    /// With it, one that the player has left, or did not choose in Save options.
    pub aside: Option<String>,
    /// With it, one that the player has given up.
    pub given_up: Option<String>,
    pub settings: Settings,
}

/// The account after an [`Exchange`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AccountState {
    pub username: String,
    pub revision: u64,
    /// The revision and the digest of each checkpoint, the current one last.
    pub digests: Vec<(u64, u64)>,
    /// Whether the game was refused, for not following the account's latest revision.
    pub is_stale: bool,
    /// Those that the device has missed, the current one last.
    pub checkpoints: Vec<Checkpoint>,
    pub settings: Settings,
    /// When each setting last changed, by the server's clock.
    pub settings_at: BTreeMap<String, u64>,
    pub ledger: LedgerState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub save: String,
    pub device: Device,
    pub kind: CheckpointKind,
}

/// It says what other devices do with a checkpoint that is not the current one.
#[derive(
    Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "kebab-case")]
pub enum CheckpointKind {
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
    /// When that was, by the server's clock.
    pub reset_at: u64,
    pub lines: u64,
    /// Of all the lines.
    pub digest: u64,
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
