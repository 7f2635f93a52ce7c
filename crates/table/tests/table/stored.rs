//! The first form is in the fixtures of the server and of the page's client.

use freecell_table::Table;
use serde_json::{Value, json};

const VERSION_2: &str = include_str!("../fixtures/table-v2.json");
const VERSION_3: &str = include_str!("../fixtures/table-v3.json");

fn stored_again(text: &str) -> Value {
    Table::from_json(text).unwrap().to_json().parse().unwrap()
}

#[test]
fn a_table_with_every_later_field_opens_whole() {
    for stored in [VERSION_2, VERSION_3] {
        assert_eq!(stored_again(stored), VERSION_3.parse::<Value>().unwrap());
    }
}

#[test]
fn a_bot_that_was_named_in_text_keeps_its_number_and_its_result() {
    let mut stored: Value = VERSION_2.replace("Sharp bot", "Sharp bot 2").parse().unwrap();
    let placing = |name| json!({ "name": name, "run": "racing", "home": 0, "total": 0 });
    stored["results"] = json!([placing("Sharp bot 2"), placing("Ann")]);
    let table = stored_again(&stored.to_string());
    let bot = json!({ "strength": "sharp", "number": 2 });
    assert_eq!([&table["members"][1]["name"], &table["results"][0]["name"]], [&bot; 2]);
    assert_eq!(table["results"][1], placing("Ann"));
}
