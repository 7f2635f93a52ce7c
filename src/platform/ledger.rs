//! assets/ledger.js.

use wasm_bindgen::prelude::*;

use super::Pending;

#[wasm_bindgen(js_namespace = freecellLedger)]
extern "C" {
    /// The lines are stored by the time that this returns.
    pub fn add(lines: &str);

    /// Adds any number of lines, all or none.
    pub fn merge(lines: &str) -> Pending;

    pub fn read() -> Pending;

    pub fn clear() -> Pending;
}
