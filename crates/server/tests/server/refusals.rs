//! Refusals and farewells as they are sent.

use freecell_table::VERSION;
use futures_util::StreamExt;
use serde_json::{Value, json};

use crate::start;
use crate::support::Client;

async fn next_refusal(client: &mut Client) -> Value {
    loop {
        let frame = client.socket.next().await.unwrap().unwrap();
        let message: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        if message["type"] == "refused" || message["type"] == "farewell" {
            return message;
        }
    }
}

#[tokio::test]
async fn a_refusal_has_its_cause() {
    let server = start(&[]);
    let mut ann = server.enter("", "Ann", true).await.unwrap();
    for (request, cause, chat_id) in [
        (json!({ "type": "resign" }), "not-racing", None),
        (json!({ "type": "?" }), "unknown-request", None),
        (json!({ "type": "chat", "id": 7, "text": "" }), "bad-chat", Some(7)),
    ] {
        ann.send(&request).await;
        let expected = json!({ "type": "refused", "cause": cause, "chat_id": chat_id });
        assert_eq!(next_refusal(&mut ann).await, expected);
    }
}

#[tokio::test]
async fn a_farewell_has_its_cause_beside_the_kind() {
    let server = start(&[]);
    let mut ann = server.enter("", "Ann", true).await.unwrap();
    let (table, secret) = (ann.mirror.table.clone(), "s".repeat(16));
    let greeting = |table: &str, name: Option<&str>| json!({ "version": VERSION, "table": table, "secret": secret, "name": name, "sits": true });
    for (greeting, kind, cause) in [
        (json!({ "version": 0 }), "version", None),
        (json!({}), "refused", Some("bad-greeting")),
        (greeting("abc", Some("Ben")), "gone", Some("bad-link")),
        (greeting(&"0".repeat(32), Some("Ben")), "gone", Some("no-such-table")),
        (greeting(&table, None), "unknown", None),
        (greeting(&table, Some("ann")), "refused", Some("name-taken")),
    ] {
        let mut client = server.connect().await;
        client.send(&greeting).await;
        let farewell = next_refusal(&mut client).await;
        assert_eq!(
            (farewell["kind"].as_str(), farewell["cause"].as_str()),
            (Some(kind), cause),
            "{greeting}"
        );
    }

    let mut ben = server.enter(&table, "Ben", false).await.unwrap();
    ann.send(&json!({ "type": "remove", "member": ben.mirror.me })).await;
    let removed = json!({ "type": "farewell", "kind": "gone",  "cause": "removed" });
    assert_eq!(next_refusal(&mut ben).await, removed);
}
