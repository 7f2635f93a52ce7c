//! The window and document as a whole.

use std::cell::RefCell;

use freecell_app::{Event, Key};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{CssStyleSheet, Element, HashChangeEvent, KeyboardEvent};

// In assets/boot.js, which works when this module does not.
#[wasm_bindgen(js_namespace = freecellBoot)]
extern "C" {
    fn crashed(details: &str);

    #[wasm_bindgen(js_name = started)]
    pub fn mark_started();
}

pub(super) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crashed(&panic.to_string())));
}

/// Listens for as long as the page lasts. It captures, so the document's events reach it too.
pub(super) fn on(name: &str, handle: impl Fn(web_sys::Event) + 'static) {
    let listener = Closure::<dyn Fn(web_sys::Event)>::wrap(Box::new(handle)).into_js_value();
    window()
        .add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true)
        .unwrap_throw();
}

/// Passes on what happens to the page as a whole.
pub fn listen(send: impl Fn(Event) + Copy + 'static) {
    on("hashchange", move |change| {
        if let Some(link) = take_link_from(&change.unchecked_into::<HashChangeEvent>().new_url()) {
            send(Event::Link(link));
        }
    });
    on("popstate", move |_| send(Event::HistoryStepped(shown_link())));
    on("online", move |_| send(Event::Online));
    on("storage", move |_| send(Event::StorageChanged));
    on("pagehide", move |_| send(Event::Hidden));
    for name in ["pageshow", "visibilitychange"] {
        on(name, move |_| send(visibility()));
    }
}

pub fn visibility() -> Event {
    if document().hidden() { Event::Hidden } else { Event::Shown }
}

/// Passes on the keys that are pressed outside any field. The browser gets those not taken.
pub fn on_key(take: impl Fn(Key) -> bool + 'static) {
    on("keydown", move |event| {
        if event.dyn_ref().and_then(key_of).is_some_and(&take) {
            event.prevent_default();
        }
    });
}

fn key_of(event: &KeyboardEvent) -> Option<Key> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_typing = target.is_some_and(|target| target.matches("input, textarea") == Ok(true));
    (!is_typing && !event.alt_key()).then(|| Key {
        name: Key::name_of(&event.key(), &event.code()),
        has_control: event.ctrl_key() || event.meta_key(),
        has_shift: event.shift_key(),
        is_repeat: event.repeat(),
    })
}

/// Whether the player has a mouse, and so likely no keyboard that would slide over the page.
pub fn has_fine_pointer() -> bool {
    matches("(pointer: fine)")
}

/// Whether a panel fits beside the board without crowding it.
pub fn is_wide() -> bool {
    matches("(min-width: 1000px) and (min-height: 500px)")
}

/// Safari does, and so does every other browser on an iPhone, but not an app that is installed.
pub fn erases_idle_storage() -> bool {
    let browser = window().navigator().user_agent().unwrap_or_default();
    browser.contains("AppleWebKit")
        && !browser.contains("Chrome/")
        && !matches("(display-mode: standalone)")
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

/// The page's address, to which a link's `#` is added. A host may need the `index.html` in it.
pub fn address() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['#', '?']).next().unwrap_or_default().to_owned()
}

/// Adds a step with the same address, for Back to return from.
pub fn add_history_step() {
    // A sandboxed frame may refuse, which does no harm.
    let _ = window().history().and_then(|history| history.push_state(&JsValue::NULL, ""));
}

/// What the address bar has after its `#`.
fn shown_link() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split_once('#').map(|(_, link)| link.to_owned()).unwrap_or_default()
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

/// Sets a `data-` attribute of the root element, for the style sheets.
pub fn set_look(key: &str, value: &str) {
    let root = document().document_element().unwrap_throw();
    root.set_attribute(&format!("data-{key}"), value).unwrap_throw();
}

pub fn remove_look(key: &str) {
    let root = document().document_element().unwrap_throw();
    root.remove_attribute(&format!("data-{key}")).unwrap_throw();
}

/// Adds a sprite whose id is `later-icons`, unless that has been done.
pub fn add_icons(sprite: &str) {
    if find("#later-icons").is_none() {
        document().body().unwrap_throw().insert_adjacent_html("beforeend", sprite).unwrap_throw();
    }
}

/// Adds a sheet unless one of that name has been added. The policy would refuse a `<style>`.
pub fn add_sheet(name: &'static str, rules: &str) {
    thread_local! {
        static ADDED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    }
    if ADDED.with_borrow(|added| added.contains(&name)) {
        return;
    }
    ADDED.with_borrow_mut(|added| added.push(name));
    let sheet = CssStyleSheet::new().unwrap_throw();
    sheet.replace_sync(rules).unwrap_throw();
    document().adopted_style_sheets().push(&sheet);
}
