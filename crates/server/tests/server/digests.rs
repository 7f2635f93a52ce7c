//! What a page needs to notice a restore or a deletion.  The client's tests show what it does then.

use freecell_account::{ACCOUNT_HEADER, digest};
use serde_json::{Value, json};

use crate::http::{Browser, PASSWORD, new_save};
use crate::{open_fixture, start};

fn digests_and_times(browser: &mut Browser) -> Value {
    let state = browser.ask().ok();
    json!({
        "checkpoints": state["digests"],
        "settingsAt": state["settingsAt"],
        "lines": state["ledger"]["digest"],
        "resetAt": state["ledger"]["resetAt"],
    })
}

#[test]
fn a_checkpoint_on_another_of_the_same_revision_is_stale() {
    let server = start(&[]);
    let ((mut browser, _), first) = (Browser::of(&server, "ann"), new_save());
    browser.send(0, &first).ok();
    let (stored, game) = (digest([first.to_json()]), new_save().to_json());
    for (known, is_stale) in [(stored + 1, true), (stored, false)] {
        let request = json!({ "revision": 1, "game": game, "digests": [[1, known]] });
        assert_eq!(browser.post("sync", &request).ok()["isStale"], is_stale);
    }
    assert_eq!(
        digests_and_times(&mut browser)["checkpoints"],
        json!([[1, stored], [2, digest([game])]])
    );
}

#[test]
fn a_version_2_database_gains_digests_and_a_version_3_one_keeps_them() {
    let lines = 2030046923577257_u64;
    let gained = json!({
        "checkpoints": [[2, 0], [3, 0]],
        "settingsAt": { "theme": 0 },
        "lines": lines,
        "resetAt": 0,
    });
    let kept = json!({
        "checkpoints": [[2, 3284697497199665_u64], [3, 4683266801558014_u64]],
        "settingsAt": { "theme": 1798202571000_u64 },
        "lines": lines,
        "resetAt": 1798202572000_u64,
    });
    for (dump, expected) in [
        (include_str!("../fixtures/database-v2.sql"), gained),
        (include_str!("../fixtures/database-v3.sql"), kept),
    ] {
        let server = open_fixture(dump);
        let mut browser = Browser::at(&server);
        browser.sign_in("Ann", PASSWORD).ok();
        assert_eq!(digests_and_times(&mut browser), expected);
        assert_eq!(browser.checkpoint().1.game.to_link(), "deal=617&moves=8a,8b");
    }
}

#[test]
fn a_browser_is_told_that_an_account_is_gone_with_or_without_its_cookie() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let (mut other, mut signed_out) = (browser.clone(), browser.with("cookie", ""));
    assert_eq!(signed_out.ask().body["cause"], "signedOut");
    browser.post("delete", &json!({ "password": PASSWORD })).ok();
    Browser::of(&server, "ann");
    other.ask().refused(401, "accountGone");
    signed_out.ask().refused(401, "accountGone");
    assert_eq!(signed_out.with(ACCOUNT_HEADER, "").ask().body["cause"], "signedOut");
}
