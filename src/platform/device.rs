//! assets/device.js.

use freecell_app::Sound;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

#[wasm_bindgen(js_namespace = freecellDevice)]
extern "C" {
    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    #[wasm_bindgen(catch)]
    pub async fn share(text: &str, is_link: bool) -> Result<(), JsValue>;

    pub fn download(file_name: &str, text: &str);

    #[wasm_bindgen(catch, js_name = readText)]
    async fn read_text(file: &File) -> Result<JsValue, JsValue>;

    /// Asks the browser not to clear the site's data of its own accord.
    #[wasm_bindgen(js_name = persistStorage)]
    pub fn persist_storage();

    #[wasm_bindgen(js_name = play)]
    fn play_notes(hertz: &[u16]);
}

pub fn play(sound: Sound) {
    play_notes(match sound {
        Sound::Place => &[262],
        Sound::Home => &[523, 784],
        Sound::Win => &[523, 659, 784, 1047, 784, 1047, 1319],
        Sound::Refusal => &[196, 165],
    });
}

pub enum FileError {
    TooLarge,
    Unreadable(String),
}

/// The file that was just chosen in a file field.
pub fn take_file(change: &Event) -> Option<File> {
    let field: HtmlInputElement = change.target()?.unchecked_into();
    let file = field.files()?.get(0);
    // Or choosing the same file again would be no change.
    field.set_value("");
    file
}

pub async fn read_file(file: &File, max_bytes: usize) -> Result<String, FileError> {
    if file.size() > max_bytes as f64 {
        return Err(FileError::TooLarge);
    }
    let text = read_text(file).await.map_err(|error| FileError::Unreadable(super::message(&error)));
    Ok(text?.as_string().unwrap_or_default())
}
