//! Every use of a browser API.

pub mod element;
pub mod page;
pub mod storage;
pub mod time;
pub mod worker;

use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;

/// The browser's random source.
pub fn rng() -> impl Rng + Send + Sync {
    UnwrapErr(SysRng)
}
