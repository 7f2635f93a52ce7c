//! Where the keyboard is.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MutationObserver, MutationObserverInit};

use super::element::find;
use super::page;

/// Where the focus goes when its element has gone, the first choice first.
const REFUGES: [&str; 4] =
    [".dialog-body", ".outcome", ".coach-tools .brief", ".surface [tabindex='0']"];

thread_local! {
    static LAST_FOCUSED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

/// Returns whether there is such an element.
pub fn put_on(selector: &str) -> bool {
    find(selector).is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

pub fn release() {
    if let Some(last) = LAST_FOCUSED.take() {
        let _ = last.unchecked_into::<HtmlElement>().blur();
    }
}

pub fn is_typing() -> bool {
    find("input:focus:not([readonly], [type])").is_some()
}

pub fn is_within(element: &Element) -> bool {
    element.contains(document().active_element().as_deref())
}

/// From now on, the focus moves on from any element that is removed, hidden or disabled.
pub fn guard() {
    let note = page::listener(|event: Event| {
        LAST_FOCUSED.set(event.target().map(JsCast::unchecked_into));
        None
    });
    document().add_event_listener_with_callback("focusin", &note).unwrap_throw();

    let rescue = page::listener(|_| {
        let is_stranded = LAST_FOCUSED.with_borrow(|last| {
            last.as_ref().is_some_and(|last| {
                !last.is_connected()
                    || matches!(last.closest("[hidden], [inert], :disabled"), Ok(Some(_)))
            })
        });
        if is_stranded {
            REFUGES.into_iter().any(put_on);
        }
        None
    });
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_attribute_filter(&JsValue::from(
        ["hidden", "inert", "disabled"].into_iter().map(JsValue::from).collect::<js_sys::Array>(),
    ));
    let observer = MutationObserver::new(&rescue).unwrap_throw();
    observer.observe_with_options(&document(), &changes).unwrap_throw();
}
