//! An account's protocol: a page posts a [`Request`] to [`PATH`] as JSON, and gets a [`Reply`].
//! docs/protocols.md describes it. The feature `store` adds the server's rules and SQL.

mod device;
mod digest;
pub mod limits;
mod protocol;
mod refusal;
#[cfg(feature = "store")]
pub mod store;
mod sync;

pub use device::Device;
pub use digest::digest;
pub use protocol::{ACCOUNT_HEADER, OTHER_VERSION_STATUS, PATH, Reply, Request, Welcome};
pub use refusal::Refusal;
pub use sync::{
    AccountState, Checkpoint, CheckpointKind, Exchange, Facts, LedgerState, Settings, ShareFacts,
};
