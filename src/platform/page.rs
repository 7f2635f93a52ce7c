//! The window and document as a whole.

use std::cell::{Cell, OnceCell};

use js_sys::Function;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HashChangeEvent};

use super::{Keystroke, Pending};

#[wasm_bindgen]
extern "C" {
    /// In assets/boot.js, which works when this module does not.
    #[wasm_bindgen(js_namespace = freecellBoot)]
    fn crashed(details: &str);

    #[wasm_bindgen(js_namespace = freecellBoot, js_name = started)]
    pub fn mark_started();

    /// In assets/texts.js. It gives the project's own markup, and never fails.
    #[wasm_bindgen(js_name = freecellText)]
    fn fetch_text(index: u8) -> Pending;
}

pub enum PageEvent {
    LinkOpened(String),
    StorageChanged,
    Shown,
    Hidden,
    Key(Keystroke),
    LedgerRead(Result<String, String>),
    WorkerSaid(String),
    WorkerFailed,
    Alarm,
}

thread_local! {
    static HANDLER: OnceCell<Box<dyn Fn(PageEvent)>> = const { OnceCell::new() };
    static ALARM: (Function, Cell<i32>) = (listener(|_| Some(PageEvent::Alarm)), Cell::new(0));
}

pub enum Text {
    Help,
    Keys,
}

pub fn text(text: Text) -> Pending {
    fetch_text(text as u8)
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

/// A function for the browser to call, which passes an event on to the one given to [`listen`].
pub(super) fn listener(translate: fn(Event) -> Option<PageEvent>) -> Function {
    let pass_on = move |event| translate(event).into_iter().for_each(send);
    Closure::<dyn Fn(Event)>::new(pass_on).into_js_value().unchecked_into()
}

pub fn send(event: PageEvent) {
    HANDLER.with(|handler| handler.get().map(|handle| handle(event)));
}

pub fn listen(handle: impl Fn(PageEvent) + 'static) {
    HANDLER.with(|handler| _ = handler.set(Box::new(handle)));
    let on = |target: &EventTarget, name, translate| {
        target.add_event_listener_with_callback(name, &listener(translate)).unwrap_throw();
    };
    let visibility = |_| Some(if is_hidden() { PageEvent::Hidden } else { PageEvent::Shown });
    on(&window(), "hashchange", |event| {
        take_link_from(&event.unchecked_into::<HashChangeEvent>().new_url())
            .map(PageEvent::LinkOpened)
    });
    on(&window(), "storage", |_| Some(PageEvent::StorageChanged));
    on(&window(), "pagehide", |_| Some(PageEvent::Hidden));
    on(&window(), "pageshow", visibility);
    on(&document(), "visibilitychange", visibility);
    on(&window(), "keydown", |event| Keystroke::of(event).map(PageEvent::Key));
}

/// Asks for one [`PageEvent::Alarm`], in place of any that has not yet come.
pub fn set_alarm(milliseconds: i32) {
    ALARM.with(|(ring, timer)| {
        window().clear_timeout_with_handle(timer.get());
        let set =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(ring, milliseconds);
        timer.set(set.unwrap_throw());
    });
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Whether the player has a mouse, and so likely no keyboard that would slide over the page.
pub fn has_fine_pointer() -> bool {
    matches("(pointer: fine)")
}

/// Whether a panel fits beside the board without crowding it.
pub fn is_wide() -> bool {
    matches("(min-width: 1000px) and (min-height: 500px)")
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

/// Takes the link out of the address, so that a reload resumes the game instead of dealing again.
pub fn take_link() -> Option<String> {
    take_link_from(&window().location().href().ok()?)
}

/// Each change of address carries its own link, so that none is missed when two come at once.
fn take_link_from(address: &str) -> Option<String> {
    show_link("");
    let (_, fragment) = address.split_once('#')?;
    (!fragment.is_empty()).then(|| fragment.to_owned())
}

/// The site's address, to which a link's `#` is added.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    let page = address.split(['#', '?']).next().unwrap_or_default();
    page.trim_end_matches(|letter| letter != '/').to_owned()
}

/// Puts a link into the address bar, or with an empty one takes it out, and opens nothing.
pub fn show_link(fragment: &str) {
    let (Ok(present), Ok(history)) = (window().location().href(), window().history()) else {
        return;
    };
    let (page, shown) = present.split_once('#').unwrap_or((&present, ""));
    if shown != fragment {
        let address = [page, if fragment.is_empty() { "" } else { "#" }, fragment].concat();
        // A sandboxed frame may refuse, which does no harm.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

pub fn go_to(address: &str) {
    // Only a sandboxed frame refuses.
    let _ = window().location().assign(address);
}

/// Sets a `data-` attribute of the root element, for the style sheets.
pub fn set_look(key: &str, value: &str) {
    let (name, root) = (format!("data-{key}"), document().document_element());
    if let Some(root) = root.filter(|root| root.get_attribute(&name).as_deref() != Some(value)) {
        root.set_attribute(&name, value).unwrap_throw();
    }
}
