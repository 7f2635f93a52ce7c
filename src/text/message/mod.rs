//! The messages of locales/, in the player's language.

#[cfg(test)]
mod english;

use std::cell::RefCell;

use freecell_engine::Card;

#[cfg(test)]
use english::write;

/// A message, by its id and with its named values. One without values is a `&'static str`, and any
/// other a `String`. The compiler refuses an id or a name that the English messages do not have.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident) => { $crate::text::message::plain($crate::text::message::ids::$id) };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::text::message::ids::$id::write($crate::text::message::ids::$id {
            $($name: $crate::text::message::AsValue::as_value(&t!(@value $name $($value)?))),+
        })
    };
}
pub(crate) use t;

// The build checks that each is used, since index.html names some.
#[allow(dead_code, non_camel_case_types, non_upper_case_globals)]
pub mod ids {
    use super::{Value, write};
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

thread_local! {
    /// The plain messages that have been shown in this language, by their numbers.
    static PLAIN: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// Each is kept for good, which comes to some kilobytes for each change of language.
pub fn plain(number: usize) -> &'static str {
    PLAIN.with_borrow_mut(|known| {
        known.resize(known.len().max(number + 1), "");
        if known[number].is_empty() {
            known[number] = write(number, &[]).leak();
        }
        known[number]
    })
}

pub fn forget_language() {
    PLAIN.take();
}

#[cfg(not(test))]
fn write(number: usize, values: &[Value]) -> String {
    let list = js_sys::Array::new();
    for value in values {
        list.push(&match *value {
            Value::Number(number) => number.into(),
            Value::Text(text) => text.into(),
            Value::Card(card) => card.label().into(),
        });
    }
    crate::platform::words::write(number, &list)
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// It chooses a plural, and is written as the language writes numbers.
    Number(f64),
    Text(&'a str),
    /// It is written as on its face, for a `Sentence` to draw and name.
    Card(Card),
}

pub trait AsValue {
    fn as_value(&self) -> Value<'_>;
}

impl AsValue for str {
    fn as_value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl AsValue for String {
    fn as_value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

impl AsValue for Card {
    fn as_value(&self) -> Value<'_> {
        Value::Card(*self)
    }
}

impl<T: AsValue + ?Sized> AsValue for &T {
    fn as_value(&self) -> Value<'_> {
        T::as_value(self)
    }
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl AsValue for $type {
            fn as_value(&self) -> Value<'_> {
                Value::Number(*self as f64)
            }
        }
    )+};
}
numbers!(u8, u32, u64, usize);
