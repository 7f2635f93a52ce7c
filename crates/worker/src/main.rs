//! [`freecell_coach::Searcher`] and [`freecell_table::dealer::answer`] for assets/worker.js, in JSON.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Searcher(freecell_coach::Searcher);

#[wasm_bindgen]
impl Searcher {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Searcher {
        Searcher::default()
    }

    pub fn ask(&mut self, request: &str) -> Result<(), JsError> {
        self.0.ask(serde_json::from_str(request)?);
        Ok(())
    }

    pub fn work(&mut self) -> Option<String> {
        let reply = self.0.work()?;
        Some(serde_json::to_string(&reply).expect("a reply always serialises"))
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}

#[wasm_bindgen]
pub fn deal(request: &str) -> Option<String> {
    freecell_table::dealer::answer(request)
}

fn main() {}
