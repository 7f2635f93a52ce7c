//! For tests, which have no browser: the English messages, as Fluent's own library writes them.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::{Value, ids};

pub fn write(number: usize, values: &[Value]) -> String {
    let (id, names) = ids::NAMES[number];
    let mut named = FluentArgs::new();
    for (&name, value) in names.iter().zip(values) {
        match *value {
            Value::Number(number) => named.set(name, number),
            Value::Text(text) => named.set(name, text),
            Value::Card(card) => named.set(name, card.label()),
        }
    }
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(id).unwrap().value().unwrap();
        bundle.format_pattern(pattern, Some(&named), &mut Vec::new()).into_owned()
    })
}

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = {
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        let source = include_str!("../../../locales/en.ftl").to_owned();
        bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
        bundle
    };
}
