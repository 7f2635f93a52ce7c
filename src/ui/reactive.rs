//! Parts of the page that come and go.

use std::sync::Mutex;

use leptos::prelude::*;

use super::Tag;

/// Runs once the page is drawn, and again whenever a signal that it reads changes.
pub fn effect(run: impl Fn() + 'static) {
    Effect::new(Box::new(run) as Box<dyn Fn()>);
}

/// Elements that are built afresh whenever `key` changes, and only then.
pub fn keyed<K: PartialEq + Send + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    build: impl Fn() -> Vec<Tag> + Send + 'static,
) -> AnyView {
    let last_key = Mutex::new(None);
    let has_changed = move || {
        let mut last_key = last_key.lock().expect("the page has one thread");
        last_key.replace(key()) != *last_key
    };
    rebuilt_when(Box::new(has_changed), Box::new(build))
}

/// An element that is in the page while `condition` holds.
pub fn when(
    condition: impl Fn() -> bool + Copy + Send + Sync + 'static,
    build: impl Fn() -> Tag + Send + 'static,
) -> AnyView {
    keyed(condition, move || if condition() { vec![build()] } else { Vec::new() })
}

/// Free of type parameters, so that the page carries one memo's code and not one for each key.
fn rebuilt_when(
    has_changed: Box<dyn Fn() -> bool + Send + Sync>,
    build: Box<dyn Fn() -> Vec<Tag> + Send>,
) -> AnyView {
    let changes = Memo::new(move |changes| changes.unwrap_or(&0) + usize::from(has_changed()));
    let elements = move || {
        let change = changes.get();
        let elements: Vec<AnyView> = untrack(&build).into_iter().map(AnyView::from).collect();
        // Leptos would patch the old elements to look like the new ones; changing sides replaces them.
        if change % 2 == 0 {
            leptos::either::Either::Left(elements)
        } else {
            leptos::either::Either::Right(elements)
        }
    };
    elements.into_any()
}
