use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A promise of a text or of nothing, which fails with an `Error`.
    #[must_use]
    pub type Pending;

    #[wasm_bindgen(method, js_name = then)]
    pub(super) fn map(this: &Pending, function: &JsValue) -> Pending;

    #[wasm_bindgen(method, js_name = then)]
    fn listen(this: &Pending, on_success: &JsValue, on_failure: &JsValue);
}

impl Pending {
    pub fn then(self, handle: impl FnOnce(Result<String, String>) + 'static) {
        self.then_boxed(Box::new(handle));
    }

    fn then_boxed(self, handle: Box<dyn FnOnce(Result<String, String>)>) {
        let listener = Closure::once_into_js(move |value: JsValue| {
            handle(match value.dyn_ref::<js_sys::Error>() {
                Some(error) => Err(error.message().into()),
                None => Ok(value.as_string().unwrap_or_default()),
            });
        });
        self.listen(&listener, &listener);
    }
}
