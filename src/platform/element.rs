//! What views need from their elements beyond attributes and events.

use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, FormData, HtmlDialogElement, PointerEvent, ResizeObserver};

use super::focus;
use super::page::find;

/// Reports the element's width and height, now and whenever they change, while its view lasts.
pub fn watch_size(node: NodeRef<Div>, report: Callback<(i32, i32)>) {
    Effect::new(move || {
        let Some(element) = node.get() else { return };
        let measured = element.clone();
        let measure = move || report.run((measured.client_width(), measured.client_height()));
        measure();
        let listener = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(listener.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&element);
        // The listener holds the element from Rust, where no garbage collector can see that.
        let watch = StoredValue::new_local((observer, listener));
        on_cleanup(move || watch.read_value().0.disconnect());
    });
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
    !is_finger && is_at_middle(event) && under_pointer().map(Into::into) != event.target()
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

/// Whether the listening dialog has neither been removed nor opened again.
pub fn is_closed_dialog(event: &Event) -> bool {
    let dialog: HtmlDialogElement = listening_element(event).unchecked_into();
    dialog.is_connected() && !dialog.open()
}

/// Opens the dialog if need be, and gives it the focus. Its body then scrolls with the keys.
pub fn show_dialog() {
    if let Some(dialog) = find("dialog:not([open])") {
        dialog.unchecked_into::<HtmlDialogElement>().show_modal().unwrap_throw();
    }
    // One dialog that follows another gets its elements, scrolled as they were.
    if let Some(body) = find(".dialog-body") {
        body.set_scroll_top(0);
    }
    focus::put_on_first(&["dialog [autofocus]", ".dialog-body"]);
}

pub fn close_dialog() {
    if let Some(dialog) = find("dialog") {
        dialog.unchecked_ref::<HtmlDialogElement>().close();
    }
}

/// What the fields of a form hold as it is sent.
pub struct FormValues(FormData);

impl FormValues {
    pub fn of(submit: &Event) -> FormValues {
        FormValues(
            FormData::new_with_form(listening_element(submit).unchecked_ref()).unwrap_throw(),
        )
    }

    pub fn get(&self, name: &str) -> String {
        self.0.get(name).as_string().unwrap_or_default()
    }
}
