//! Leptos's builder syntax behind one concrete type.
//!
//! `view!` gives each piece of markup a type of its own, and compiles the code that builds,
//! updates and drops it once more for each. With one type, that code is downloaded once.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::attr::custom::custom_attribute;
use leptos::html::{Custom, custom};
use leptos::prelude::*;
use leptos::tachys::html::element::inner_html;
use leptos::tachys::html::node_ref::node_ref;
use leptos::tachys::html::property::prop;
use leptos::tachys::html::style::style;
use leptos::{ev, web_sys};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

use super::effect;

/// A value that is worked out again whenever a signal that it reads changes.
type Live<T> = Box<dyn Fn() -> T + Send>;

/// An HTML element being described. One pointer is cheaper to pass along a chain of calls.
pub struct Tag(Box<Parts>);

struct Parts {
    name: &'static str,
    attributes: Vec<AnyAttribute>,
    children: Vec<AnyView>,
}

pub fn tag(name: &'static str) -> Tag {
    Tag(Box::new(Parts { name, attributes: Vec::new(), children: Vec::new() }))
}

impl Tag {
    pub fn class(self, class: &'static str) -> Tag {
        self.attr("class", class)
    }

    pub fn attr(self, name: &'static str, value: &str) -> Tag {
        self.with(custom_attribute(name, value.to_owned()).into_any_attr())
    }

    /// An attribute that is absent while its value is `None`.
    pub fn live_attr<V: Into<Option<String>>>(
        self,
        name: &'static str,
        value: impl Fn() -> V + Send + 'static,
    ) -> Tag {
        let value: Live<Option<String>> = Box::new(move || value().into());
        self.with(custom_attribute(name, value).into_any_attr())
    }

    /// An attribute such as `hidden`, which is there or not.
    pub fn flag(self, name: &'static str, is_set: impl Fn() -> bool + Send + 'static) -> Tag {
        self.live_attr(name, move || is_set().then(String::new))
    }

    pub fn checked(self, is_checked: impl Fn() -> bool + Send + 'static) -> Tag {
        self.with(prop("checked", Box::new(is_checked) as Live<bool>).into_any_attr())
    }

    /// Sets one property, which a strict Content-Security-Policy allows where `style=` fails.
    pub fn style(self, name: &'static str, value: impl Fn() -> String + Send + 'static) -> Tag {
        self.with(style((name, Box::new(value) as Live<String>)).into_any_attr())
    }

    /// Only for the project's own markup. Players' text goes through [`Tag::text`].
    pub fn trusted_html(self, markup: impl Fn() -> String + Send + 'static) -> Tag {
        self.with(inner_html(Box::new(markup) as Live<String>).into_any_attr())
    }

    pub fn on<E: JsCast>(self, event: &'static str, handle: impl Fn(E) + 'static) -> Tag {
        self.listen(event, Box::new(move |event| handle(event.unchecked_into())))
    }

    /// An effect that moves the focus fires events, and must not come to depend on what they read.
    fn listen(self, event: &'static str, handle: Box<dyn Fn(Event)>) -> Tag {
        let handle: Box<dyn FnMut(Event)> = Box::new(move |event| untrack(|| handle(event)));
        self.with(ev::on(ev::Custom::<Event>::new(event), handle).into_any_attr())
    }

    /// Runs once the element is in the page, and again whenever a signal that it reads changes.
    pub fn on_mount(self, run: impl Fn(Element) + 'static) -> Tag {
        let element = NodeRef::<Custom<&'static str>>::new();
        effect(move || {
            if let Some(element) = element.get() {
                run(element.into());
            }
        });
        self.with(node_ref::<Custom<&'static str>, _>(element).into_any_attr())
    }

    pub fn text(self, text: &str) -> Tag {
        self.child(text.to_owned().into_any())
    }

    pub fn live_text(self, text: impl Fn() -> String + Send + 'static) -> Tag {
        self.child((Box::new(text) as Live<String>).into_any())
    }

    pub fn child(mut self, child: impl Into<AnyView>) -> Tag {
        self.0.children.push(child.into());
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Tag>) -> Tag {
        children.into_iter().fold(self, Tag::child)
    }

    fn with(mut self, attribute: AnyAttribute) -> Tag {
        self.0.attributes.push(attribute);
        self
    }
}

impl From<Tag> for AnyView {
    fn from(tag: Tag) -> AnyView {
        let Parts { name, attributes, children } = *tag.0;
        custom(name).add_any_attr(attributes).child(children).into_any()
    }
}
