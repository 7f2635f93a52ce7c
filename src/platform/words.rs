//! assets/words.js.

use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = freecellWords)]
extern "C" {
    /// Writes the message of that number in the language that was last loaded.
    pub fn write(message: usize, values: &Array) -> String;

    /// For the next [`load`]. An empty tag follows the browser.
    pub fn choose(tag: &str);

    #[wasm_bindgen(js_name = load)]
    fn load_then(done: JsValue);
}

/// Fetches what is needed by now of the chosen language, or else of English. `done` gets the tag of
/// what has come, if anything has.
pub fn load(done: impl FnOnce(Option<String>) + 'static) {
    let done: Box<dyn FnOnce(Option<String>)> = Box::new(done);
    load_then(Closure::once_into_js(move |tag: JsValue| done(tag.as_string())));
}
