//! Keeps the second copy of localStorage. assets/second-copy.js holds its database, since that is
//! read while this module loads.

use std::cell::Cell;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use freecell_app::{CopiedItem, CopiedStore, Store};
use leptos::prelude::set_timeout;
use wasm_bindgen::prelude::*;
use web_sys::StorageEvent;

use super::storage_area::Area;
use super::{page, time};

/// For how long changes are gathered into one transaction.
const DELAY: Duration = Duration::from_millis(500);

static LOCAL: LazyLock<Arc<CopiedStore>> =
    LazyLock::new(|| Arc::new(CopiedStore::new(Arc::new(Area::Local), schedule)));

thread_local! {
    static IS_SCHEDULED: Cell<bool> = const { Cell::new(false) };
}

#[wasm_bindgen]
extern "C" {
    type Item;
    #[wasm_bindgen(method, getter)]
    fn key(item: &Item) -> String;
    #[wasm_bindgen(method, getter)]
    fn value(item: &Item) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn stamp(item: &Item) -> f64;

    #[wasm_bindgen(js_namespace = freecellCopy, js_name = whenRead)]
    fn when_read(call: JsValue);
    #[wasm_bindgen(js_namespace = freecellCopy, js_name = takeLost)]
    fn take_lost() -> Option<Vec<Item>>;
    #[wasm_bindgen(js_namespace = freecellCopy)]
    fn add(key: &str, value: Option<&str>, stamp: f64);
    #[wasm_bindgen(js_namespace = freecellCopy)]
    fn commit();
}

/// localStorage, with every change copied.
pub fn local() -> Arc<dyn Store> {
    LOCAL.clone()
}

/// Brings back what localStorage has lost. A database that is slow to answer does not hold up `start`.
pub fn recover_then(start: fn()) {
    when_read(Closure::once_into_js(move || {
        recover();
        start();
    }));
}

/// Call it after [`page::listen`], so that the copy includes what the page stores as it is hidden.
pub fn keep() {
    page::on("storage", |event| {
        if let Some(key) = event.unchecked_into::<StorageEvent>().key() {
            LOCAL.note(&key);
        }
    });
    for name in ["pagehide", "visibilitychange"] {
        page::on(name, |_| write());
    }
}

/// Returns whether the database has answered.
fn recover() -> bool {
    let item = |item: Item| CopiedItem {
        key: item.key(),
        value: item.value(),
        stamp: item.stamp() as u64,
    };
    let Some(lost) = take_lost() else { return false };
    LOCAL.recover(lost.into_iter().map(item).collect());
    true
}

fn schedule() {
    if !IS_SCHEDULED.replace(true) {
        set_timeout(write, DELAY);
    }
}

pub fn write() {
    IS_SCHEDULED.set(false);
    if !recover() {
        return schedule();
    }
    for CopiedItem { key, value, stamp } in LOCAL.take_batch(time::now().wall_ms) {
        add(&key, value.as_deref(), stamp as f64);
    }
    commit();
}
