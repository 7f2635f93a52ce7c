//! What tells one state of an account from another. Its counts cannot, since they come round again
//! once the server has been restored from a backup.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Request;

/// A message with one more field. On the routes `sync`, `facts` and `keep-statistics`, a request
/// with marks gets the account's in its reply, unless the server is too old to know of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marked<T> {
    #[serde(flatten)]
    pub message: T,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marks: Option<Marks>,
}

impl<T: Request> Request for Marked<T> {
    const PATH: &'static str = T::PATH;
    type Reply = Marked<T::Reply>;
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Marks {
    /// The revision and the [`digest`] of each checkpoint, the current one last. A request has those
    /// that the device has dealt with, or `None` if it knows only the last revision.
    pub checkpoints: Option<Vec<(u64, u64)>>,
    /// When each setting last changed, by the server's clock.
    pub settings_at: BTreeMap<String, u64>,
    /// The [`digest`] of the statistics' lines.
    pub lines: u64,
    /// When the statistics were last reset, by the server's clock.
    pub reset_at: u64,
}

/// Names a set of texts. That of two sets with no text in common is the exclusive or of theirs. It
/// tells accidents apart, not forgeries, and has 53 bits so that any reader of JSON keeps it whole.
pub fn digest<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> u64 {
    texts.into_iter().fold(0, |all, text| all ^ hash(text.as_ref()))
}

/// FNV-1a, and then SplitMix64's mixing, without which similar lines would cancel out.
fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let mut hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, step);
    hash = (hash ^ (hash >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash = (hash ^ (hash >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    (hash ^ (hash >> 31)) >> 11
}
