//! Every use of a browser API.

pub mod account;
pub mod device;
pub mod element;
pub mod focus;
mod keystroke;
pub mod ledger;
pub mod network;
pub mod page;
mod pending;
pub mod storage;
pub mod time;
pub mod worker;

use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

pub use keystroke::Keystroke;
pub use pending::Pending;
pub use wasm_bindgen_futures::spawn_local as spawn;

/// The browser's random source.
pub fn rng() -> impl Rng + Send + Sync {
    UnwrapErr(SysRng)
}
