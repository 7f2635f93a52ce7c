//! Where the keyboard is.

use std::cell::RefCell;

use freecell_app::Spot;
use freecell_engine::{Card, Pile, Position};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit};

use super::page::{self, find};

/// Where the focus goes when its element has gone, the first choice first.
const FALLBACKS: [&str; 4] =
    [".dialog-body", ".outcome", ".status .brief", ".surface [tabindex='0']"];

thread_local! {
    static LAST_FOCUSED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn put_on(selector: &str) {
    put_on_first(&[selector]);
}

/// Takes the first of the selectors that finds an element.
pub fn put_on_first(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        // An element that cannot take the focus leaves it where it is.
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn release() {
    if let Some(last) = LAST_FOCUSED.take() {
        let _ = last.unchecked_into::<HtmlElement>().blur();
    }
}

pub fn is_on_board() -> bool {
    document().active_element().is_some_and(|focused| focused.matches(".surface *") == Ok(true))
}

pub fn is_typing() -> bool {
    find("input:focus:not([readonly], [type])").is_some()
}

pub fn card_id(card: Card) -> String {
    format!("card-{card}")
}

pub fn slot_id(pile: Pile) -> String {
    format!("slot-{pile}")
}

pub fn put_on_spot(position: &Position, spot: Spot) {
    put_on(&format!("#{}", spot.card(position).map_or_else(|| slot_id(spot.pile), card_id)));
}

pub fn spot_with_id(position: &Position, id: &str) -> Option<Spot> {
    match id.strip_prefix("card-") {
        Some(card) => Some(Spot::of_card(position, Card::parse(card)?)),
        None => {
            Some(Spot { pile: position.piles().find(|&pile| slot_id(pile) == id)?, index: None })
        }
    }
}

/// From now on, the focus moves on from any element that is removed, hidden or disabled.
pub fn guard() {
    page::on("focusin", |event| {
        LAST_FOCUSED.set(event.target().map(JsCast::unchecked_into));
    });

    let rescue = Closure::<dyn Fn()>::new(|| {
        let is_stranded = LAST_FOCUSED.with_borrow(|last| {
            last.as_ref().is_some_and(|last| {
                !last.is_connected()
                    || matches!(last.closest("[hidden], [inert], :disabled"), Ok(Some(_)))
            })
        });
        if is_stranded {
            put_on_first(&FALLBACKS);
        }
    });
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_attribute_filter(&JsValue::from(
        ["hidden", "inert", "disabled"].into_iter().map(JsValue::from).collect::<js_sys::Array>(),
    ));
    let observer = MutationObserver::new(rescue.into_js_value().unchecked_ref()).unwrap_throw();
    observer.observe_with_options(&document(), &changes).unwrap_throw();
}
