//! The site's own files, through assets/files.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = freecellFiles)]
extern "C" {
    /// Has the service worker store the whole build, and from then on each language that is shown.
    /// It downloads whatever the page has not, so what the player needs next should come first.
    #[wasm_bindgen(js_name = keepForOffline)]
    pub fn keep_for_offline();

    /// Reloads, once the service worker has taken up any new build.
    #[wasm_bindgen(js_name = reloadLatest)]
    pub fn reload_latest();

    #[wasm_bindgen(js_name = isBuildOutdated)]
    async fn ask_if_outdated() -> JsValue;
}

/// Whether the host now serves another build than this page's. No answer within a few seconds, an
/// error page and a network's sign-in page all count as no.
pub async fn is_build_outdated() -> bool {
    ask_if_outdated().await.is_truthy()
}
