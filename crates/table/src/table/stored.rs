//! A table as servers and tabs store it.

use serde_json::{Value, json};

use super::Table;

impl Table {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a table's types all serialise")
    }

    /// Reads every version.
    pub fn from_json(text: &str) -> serde_json::Result<Table> {
        let mut table: Value = serde_json::from_str(text)?;
        for (written, bot) in bots_named_in_text(&table) {
            for list in ["members", "results"] {
                let entries = table[list].as_array_mut().into_iter().flatten();
                for entry in entries.filter(|entry| entry["name"] == written) {
                    entry["name"] = bot.clone();
                }
            }
        }
        serde_json::from_value(table)
    }
}

/// Versions 1 and 2 have a bot's strength in `bot`, and its number at the end of a text in `name`.
/// Gives each such text with the [`Name`](crate::Name) that it stands for.
fn bots_named_in_text(table: &Value) -> Vec<(String, Value)> {
    let mut bots = Vec::new();
    for member in table["members"].as_array().into_iter().flatten() {
        if let (Some(name), Some(strength)) = (member["name"].as_str(), member["bot"].as_str()) {
            let number = name.rsplit(' ').next().and_then(|word| word.parse().ok()).unwrap_or(1);
            bots.push((name.to_owned(), json!({ "strength": strength, "number": number })));
        }
    }
    bots
}
