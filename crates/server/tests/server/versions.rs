//! Pages of version 1, as they speak and as they read the answer.

use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::http::{Browser, PASSWORD, new_save};
use crate::start;

const REASON: &str = "This page and the server are of different versions. Reload the page.";

#[tokio::test]
async fn an_old_page_at_a_table_is_told_to_reload_and_its_seat_waits() {
    let server = start(&[]);
    let before = server.enter("", "Ann", true).await.unwrap().mirror;
    let table = &before.table;
    // The second release adds a field to the first's greeting.
    for added in ["", r#","has_family":true"#] {
        let greeting = format!(
            r#"{{"version":1,"table":"{table}","secret":"Ann*************","name":null,"sits":false{added}}}"#
        );
        let mut page = server.connect().await;
        page.socket.send(Message::text(greeting)).await.unwrap();
        let farewell = format!(r#"{{"type":"farewell","kind":"version","reason":"{REASON}"}}"#);
        assert_eq!(page.socket.next().await.unwrap().unwrap(), Message::text(farewell));
    }
    let after = server.enter(table, "Ann", false).await.unwrap().mirror;
    assert!(after.me == before.me && after.view.is_seated(after.me));
}

#[test]
fn an_old_page_is_told_to_reload_and_keeps_its_account_and_its_game() {
    let server = start(&[]);
    let ((mut browser, _), save) = (Browser::of(&server, "ann"), new_save());
    browser.send(0, &save).ok();
    let before = browser.export();

    let game = json!(new_save().to_json());
    let sync = format!(r#""revision":1,"game":{game},"aside":null,"givenUp":null,"settings":{{}}"#);
    let marks = r#""marks":{"checkpoints":null,"settingsAt":{},"lines":0,"resetAt":0}"#;
    let facts = r#""epoch":1,"seen":0,"lines":["a"]"#;
    let password = format!(r#""password":"{PASSWORD}""#);
    for (path, fields) in [
        ("create", format!(r#""username":"bob",{password},"keepsStatistics":true"#)),
        ("sign-in", format!(r#""username":"ann",{password}"#)),
        ("recover", format!(r#""username":"ann","code":"0",{password}"#)),
        ("password", format!(r#"{password},"newPassword":"eight columns""#)),
        ("recovery-code", password.clone()),
        ("sign-out", r#""everywhere":true"#.to_owned()),
        ("export", String::new()),
        ("delete", password.clone()),
        ("sync", sync.clone()),
        ("sync", format!("{sync},{marks}")),
        ("facts", facts.to_owned()),
        ("facts", format!("{facts},{marks}")),
        ("keep-statistics", r#""keep":false"#.to_owned()),
        ("erase-statistics", String::new()),
    ] {
        let reply =
            browser.request("POST", &format!("account/{path}"), &format!("{{{fields}}}")).unwrap();
        // It would take 401 for being signed out, and 413 or 422 for a game not to send again.
        assert_eq!((reply.status, &reply.body), (405, &json!({ "reason": REASON })), "{path}");
        assert_eq!([reply.header("set-cookie"), reply.header("cache-control")], ["", "no-store"]);
    }
    assert_eq!(browser.export(), before);
}
