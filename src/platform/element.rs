//! What views need from their elements beyond attributes and events.

use leptos::prelude::{document, on_cleanup};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, HtmlDialogElement, HtmlElement, HtmlInputElement, PointerEvent, ResizeObserver,
};

/// Reports the element's width and height, now and whenever they change.
pub fn watch_size(element: Element, report: impl Fn(i32, i32) + 'static) {
    let watched = element.clone();
    let measure = move || report(element.client_width(), element.client_height());
    measure();
    // The browser collects the observer and its listener together with the element.
    let listener = Closure::<dyn Fn()>::new(measure).into_js_value();
    ResizeObserver::new(listener.unchecked_ref()).unwrap_throw().observe(&watched);
}

/// The attribute of that name only sets what a field starts with.
pub fn set_value(field: &Element, value: &str) {
    field.unchecked_ref::<HtmlInputElement>().set_value(value);
}

fn listening_element(event: &Event) -> Element {
    event.current_target().unwrap_throw().unchecked_into()
}

/// Where the pointer is within the element that listens for it.
pub fn pointer_offset(event: &PointerEvent) -> (i32, i32) {
    let bounds = listening_element(event).get_bounding_client_rect();
    (event.client_x() - bounds.left() as i32, event.client_y() - bounds.top() as i32)
}

/// Keeps a drag's events coming when the pointer leaves the element.
pub fn capture_pointer(event: &PointerEvent) {
    // This fails only if the pointer has already gone.
    let _ = listening_element(event).set_pointer_capture(event.pointer_id());
}

/// Whether the event is on the listening element itself, which for a dialog is its backdrop.
pub fn is_on_listener(event: &Event) -> bool {
    event.target() == event.current_target()
}

pub fn is_in_page(event: &Event) -> bool {
    listening_element(event).is_connected()
}

/// Opens a dialog until its view is dropped. Closing it first gives the focus back to its opener.
pub fn open_modal(dialog: Element) {
    let has_own_focus = find("dialog [autofocus]").is_some();
    dialog.unchecked_into::<HtmlDialogElement>().show_modal().unwrap_throw();
    if !has_own_focus {
        focus_dialog_body();
    }
    on_cleanup(|| {
        if let Some(dialog) = find("dialog") {
            dialog.unchecked_into::<HtmlDialogElement>().close();
        }
    });
}

/// The body scrolls with the keys once it has the focus.
pub fn focus_dialog_body() {
    if let Some(body) = find(".dialog-body") {
        // This cannot fail for an element in the page.
        let _ = body.unchecked_into::<HtmlElement>().focus();
    }
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}
