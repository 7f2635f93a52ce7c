use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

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

fn outcome(value: &JsValue) -> Result<String, String> {
    match value.dyn_ref::<js_sys::Error>() {
        Some(error) => Err(error.message().into()),
        None => Ok(value.as_string().unwrap_or_default()),
    }
}

impl Pending {
    /// index.html has no use for this, and so is spared the code behind it.
    pub async fn wait(self) -> Result<String, String> {
        let (Ok(value) | Err(value)) =
            JsFuture::from(self.unchecked_into::<js_sys::Promise>()).await;
        outcome(&value)
    }

    pub fn then(self, handle: impl FnOnce(Result<String, String>) + 'static) {
        self.then_boxed(Box::new(handle));
    }

    fn then_boxed(self, handle: Box<dyn FnOnce(Result<String, String>)>) {
        let listener = Closure::once_into_js(move |value: JsValue| {
            handle(outcome(&value));
        });
        self.listen(&listener, &listener);
    }
}
