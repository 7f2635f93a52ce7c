//! Every use of a browser API.

pub mod device;
pub mod double_tap;
pub mod element;
pub mod files;
pub mod focus;
pub mod intl;
pub mod ledger;
pub mod network;
pub mod page;
pub mod second_copy;
pub mod storage;
mod storage_area;
pub mod time;
pub mod words;
pub mod worker;

use js_sys::Error;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use wasm_bindgen::{JsCast, JsValue};

/// The browser's random source.
pub fn rng() -> impl Rng + Send + Sync {
    UnwrapErr(SysRng)
}

/// The browser's own words for what it has thrown.
fn message(thrown: &JsValue) -> String {
    thrown.dyn_ref::<Error>().map(|error| error.message().into()).unwrap_or_default()
}
