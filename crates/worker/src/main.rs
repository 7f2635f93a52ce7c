//! [`freecell_coach::Desk`] and [`freecell_dealer::answer`] for assets/worker.js.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Desk(freecell_coach::Desk);

#[wasm_bindgen]
impl Desk {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Desk {
        Desk::default()
    }

    pub fn ask(&mut self, request: &str) {
        self.0.ask(request);
    }

    pub fn work(&mut self) -> Option<String> {
        self.0.work()
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }
}

#[wasm_bindgen]
pub fn deal(request: &str) -> Option<String> {
    freecell_dealer::answer(request)
}

fn main() {}
