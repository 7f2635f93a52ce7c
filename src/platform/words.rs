//! assets/words.js.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = freecellWords)]
extern "C" {
    /// Writes the message of that number in the language that was last loaded.
    pub fn write(message: usize, values: &Array) -> String;

    /// The shown language's tag, with the player's region if the browser names one.
    pub fn locale() -> String;

    /// The same, or the player's own language if that is not offered.
    #[wasm_bindgen(js_name = dateLocale)]
    pub fn date_locale() -> String;

    /// For the next [`load`]. An empty tag follows the browser.
    pub fn choose(tag: &str);

    /// Starts to fetch the words of the chunks, in this language and in any that is chosen later.
    #[wasm_bindgen(js_name = loadLater)]
    pub fn load_later() -> Promise;

    #[wasm_bindgen(js_name = load)]
    fn load_then(done: JsValue);
}

/// Fetches the chosen language. If that fails, the shown one stays, and at the start English stands
/// in. `done` gets the tag of the language that is then shown, if any is.
pub fn load(done: impl FnOnce(Option<String>) + 'static) {
    load_then(Closure::once_into_js(move |tag: JsValue| done(tag.as_string())));
}
