//! What views need from their elements beyond attributes and events.

use leptos::prelude::{document, on_cleanup};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDialogElement, HtmlInputElement, PointerEvent, ResizeObserver};

use super::focus;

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
    let field = field.unchecked_ref::<HtmlInputElement>();
    // Setting it would move the caret.
    if field.value() != value {
        field.set_value(value);
    }
}

/// Read from the page, since a password manager may fill a field without any event.
pub fn value_of(id: &str) -> String {
    let field = document().get_element_by_id(id);
    field.map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}

fn listening_element(event: &Event) -> Element {
    event.current_target().unwrap_throw().unchecked_into()
}

/// Where the pointer is within the element that listens for it.
pub fn pointer_offset(event: &PointerEvent) -> (i32, i32) {
    let bounds = listening_element(event).get_bounding_client_rect();
    (event.client_x() - bounds.left() as i32, event.client_y() - bounds.top() as i32)
}

/// A screen reader presses the middle of its element, even where another card covers that.
pub fn is_from_screen_reader(event: &PointerEvent) -> bool {
    let is_finger = event.pointer_type() == "touch" && event.width() > 1;
    let under_pointer =
        || document().element_from_point(event.client_x() as f32, event.client_y() as f32);
    !is_finger && under_pointer().map(Into::into) != event.target() && is_at_middle(event)
}

fn is_at_middle(event: &PointerEvent) -> bool {
    let bounds =
        event.target().unwrap_throw().unchecked_into::<Element>().get_bounding_client_rect();
    (bounds.top() + bounds.height() / 2.0 - f64::from(event.client_y())).abs() < 2.0
        || (event.client_x(), event.client_y()) == (0, 0)
}

pub fn target_id(event: &Event) -> String {
    event.target().unwrap_throw().unchecked_into::<Element>().id()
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
        // The body scrolls with the keys once it has the focus.
        focus::put_on(".dialog-body");
    }
    on_cleanup(|| {
        if let Some(dialog) = find("dialog") {
            dialog.unchecked_into::<HtmlDialogElement>().close();
        }
    });
}

pub fn scroll_to_top(selector: &str) {
    find(selector).iter().for_each(|element| element.set_scroll_top(0));
}

pub(super) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}
