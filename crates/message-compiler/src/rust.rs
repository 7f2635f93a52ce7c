//! The items that the page's `t!` names, so that the compiler checks each use of a message.

use crate::messages::Messages;

impl Messages {
    /// A message is a constant with its number or, if it has values, a struct with a field for each.
    pub fn to_rust(&self) -> String {
        let mut items = String::new();
        let mut table = String::new();
        for (number, message) in self.0.iter().enumerate() {
            let id = &message.id;
            let names = Vec::from_iter(message.names());
            table += &format!("({id:?}, &{names:?}),\n");
            let fields: String =
                names.iter().map(|name| format!("pub {name}: Value<'a>,")).collect();
            let values: String = names.iter().map(|name| format!("self.{name},")).collect();
            items += &match names[..] {
                [] => format!("pub const {id}: usize = {number};\n"),
                _ => format!(
                    "pub struct {id}<'a> {{ {fields} }}\n\
                     impl {id}<'_> {{ pub fn write(self) -> String {{ write({number}, &[{values}]) }} }}\n"
                ),
            };
        }
        format!("{items}#[cfg(test)]\npub const NAMES: &[(&str, &[&str])] = &[\n{table}];\n")
    }
}
