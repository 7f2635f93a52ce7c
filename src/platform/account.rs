//! assets/account.js.

use wasm_bindgen::prelude::*;

use super::Pending;

#[wasm_bindgen]
extern "C" {
    /// A set of lines in IndexedDB.
    pub type Book;

    #[wasm_bindgen(js_namespace = freecellAccount)]
    pub fn book(tag: &str) -> Book;

    /// [`super::ledger`] then writes to all of these, and reads the first.
    #[wasm_bindgen(js_namespace = freecellAccount, js_name = useBooks)]
    pub fn use_books(tags: Vec<String>);

    /// Gives the reply's status, a space, and its text.
    #[wasm_bindgen(js_namespace = freecellAccount)]
    pub fn post(path: &str, header: &str, account: &str, body: &str, seconds: u32) -> Pending;

    #[wasm_bindgen(method)]
    pub fn read(this: &Book) -> Pending;

    #[wasm_bindgen(method)]
    pub fn clear(this: &Book) -> Pending;

    #[wasm_bindgen(method)]
    fn merge(this: &Book, lines: &str, removes: bool) -> Pending;
}

impl Book {
    pub fn add(&self, lines: &str) -> Pending {
        self.merge(lines, false)
    }

    pub fn remove(&self, lines: &str) -> Pending {
        self.merge(lines, true)
    }
}
