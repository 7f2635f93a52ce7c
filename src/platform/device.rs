//! assets/device.js.

use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::Pending;

#[wasm_bindgen(js_namespace = freecellDevice)]
extern "C" {
    pub fn copy(text: &str) -> Pending;

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    pub fn share(text: &str, is_link: bool) -> Pending;

    pub fn download(file_name: &str, text: &str);

    /// Reads the file that was just chosen, or fails with `too_large` without reading it.
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(change: &Event, max_bytes: usize, too_large: &str) -> Pending;

    /// Asks the browser not to clear the site's data of its own accord.
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();

    /// Reloads, once the service worker has taken up any new build.
    #[wasm_bindgen(js_name = reloadLatest)]
    pub fn reload_latest();

    /// Plays notes, given in hertz.
    pub fn play(pitches: &[u16]);
}
