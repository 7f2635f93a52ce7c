//! The first form is in the fixtures of the server and of the page's client.

use freecell_table::Table;
use serde_json::Value;

#[test]
fn a_table_with_every_later_field_opens_whole() {
    let stored = include_str!("../fixtures/table-v2.json");
    let table: Table = serde_json::from_str(stored).unwrap();
    assert_eq!(serde_json::to_value(table).unwrap(), stored.parse::<Value>().unwrap());
}
