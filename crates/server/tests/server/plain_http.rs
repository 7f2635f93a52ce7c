//! A caller on another machine, as a proxy without TLS reports one.

use serde_json::json;

use crate::http::{Browser, PASSWORD, new_save};
use crate::site::get;
use crate::start;

const ELSEWHERE: &str = "192.0.2.7";

#[tokio::test]
async fn another_machine_gets_tables_but_no_accounts_and_its_account_waits() {
    let server = start(&["--behind-proxy"]);
    let ((mut here, _), save) = (Browser::of(&server, "ann"), new_save());
    here.send(0, &save).ok();
    let mut there = here.with("x-forwarded-for", ELSEWHERE);
    let about = |browser: &mut Browser| browser.request("GET", "server.json", "").unwrap().ok();
    assert_eq!(about(&mut here)["hasAccounts"], true);
    let only_tables = json!({ "hasTables": true, "hasAccounts": false, "publicUrl": null });
    assert_eq!(about(&mut there), only_tables);

    for reply in [
        there.create("bob", PASSWORD),
        there.sign_in("ann", PASSWORD),
        there.send(1, &new_save()),
        there.post("delete", &json!({ "password": PASSWORD })),
    ] {
        assert_eq!(reply.header("set-cookie"), "");
        reply.refused(403, "needsHttps");
    }
    assert_eq!(here.checkpoint(), (1, save));

    let headers = [("origin", &*here.headers["origin"]), ("x-forwarded-for", ELSEWHERE)];
    server.connect_from(&headers).await.unwrap().greet("", "Ann", true).await.unwrap();
}

#[test]
fn the_operator_may_allow_it_accounts() {
    let server = start(&["--behind-proxy", "--accounts-over-http"]);
    let mut there = Browser::at(&server).with("x-forwarded-for", ELSEWHERE);
    assert_eq!(there.request("GET", "server.json", "").unwrap().ok()["hasAccounts"], true);
    there.create("ann", PASSWORD).ok();
}

#[test]
fn a_proxy_that_the_server_was_not_told_of_is_warned_of_once() {
    for (options, expected) in [(&[][..], 1), (&["--behind-proxy"], 0)] {
        let server = start(options);
        let log = || std::fs::read_to_string(server.folder.path().join("log")).unwrap();
        let warnings = || log().matches("--behind-proxy").count();
        get(&server, "/", "");
        assert_eq!(warnings(), 0);
        for path in ["/", "/server.json"] {
            get(&server, path, &format!("x-forwarded-for: {ELSEWHERE}\r\n"));
            assert_eq!(warnings(), expected);
        }
    }
}
