//! Refusals and farewells as they are sent. `Client::until` checks the cause of every other.

use futures_util::StreamExt;
use serde_json::{Value, json};

use crate::start;
use crate::support::Client;

async fn next_with_reason(client: &mut Client) -> Value {
    loop {
        let frame = client.socket.next().await.unwrap().unwrap();
        let message: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        if message.get("reason").is_some() {
            return message;
        }
    }
}

#[tokio::test]
async fn a_refusal_has_its_cause_beside_the_reason() {
    let server = start(&[]);
    let mut ann = server.enter("", "Ann", true).await.unwrap();
    for (request, cause, reason) in [
        (json!({ "type": "resign" }), "not-racing", "You are not in a race."),
        (json!({ "type": "?" }), "unknown-request", "That message is not one that a table knows."),
    ] {
        ann.send(&request).await;
        let expected = json!({ "type": "refused", "reason": reason, "cause": cause });
        assert_eq!(next_with_reason(&mut ann).await, expected);
    }
}

#[tokio::test]
async fn a_farewell_has_its_cause_beside_the_kind_and_the_reason() {
    let server = start(&[]);
    let mut ann = server.enter("", "Ann", true).await.unwrap();
    let (table, secret) = (ann.mirror.table.clone(), "s".repeat(16));
    let greeting = |table: &str, name: Option<&str>| json!({ "version": 1, "table": table, "secret": secret, "name": name, "sits": true });
    for (greeting, kind, cause) in [
        (json!({ "version": 0 }), "version", "other-version"),
        (json!({}), "refused", "bad-greeting"),
        (greeting("abc", Some("Ben")), "gone", "bad-link"),
        (greeting(&"0".repeat(32), Some("Ben")), "gone", "no-such-table"),
        (greeting(&table, None), "unknown", "no-member"),
        (greeting(&table, Some("ann")), "refused", "name-taken"),
    ] {
        let mut client = server.connect().await;
        client.send(&greeting).await;
        let farewell = next_with_reason(&mut client).await;
        assert_eq!([&farewell["kind"], &farewell["cause"]], [kind, cause], "{greeting}");
    }

    let mut ben = server.enter(&table, "Ben", false).await.unwrap();
    ann.send(&json!({ "type": "remove", "member": ben.mirror.me })).await;
    let reason = "The host has removed you from the table.";
    let removed =
        json!({ "type": "farewell", "kind": "gone", "reason": reason, "cause": "removed" });
    assert_eq!(next_with_reason(&mut ben).await, removed);
}
