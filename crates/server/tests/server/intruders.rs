//! Every request, tried by those who have no right to it.

use freecell_account::{ACCOUNT_HEADER, PATH};
use serde_json::{Value, json};

use crate::http::{Browser, PASSWORD, WAYS_IN, new_save};
use crate::start;

const KINDS: [&str; 12] = [
    "create",
    "sign-in",
    "recover",
    "change-password",
    "renew-code",
    "sign-out",
    "export",
    "delete",
    "sync",
    "share-facts",
    "keep-statistics",
    "erase-statistics",
];

/// A body that every request would act on, and that names its victim in every way that it can.
fn body(victim: &Browser) -> Value {
    json!({
        "username": "ann", "account": victim.headers[ACCOUNT_HEADER], "code": "0000",
        "password": "the intruder's own", "newPassword": "the intruder's next",
        "keepsStatistics": false, "keep": false, "everywhere": true,
        "revision": 1, "game": new_save().to_json(), "settings": { "theme": "light" },
        "epoch": 1, "seen": 0, "lines": ["00000000000000ff begun 1 deal=1"],
    })
}

#[test]
fn nobody_else_reads_or_changes_an_account() {
    let server = start(&[]);
    let (mut ann, _) = Browser::of(&server, "ann");
    let save = new_save();
    ann.post("sync", &json!({ "game": save.to_json(), "settings": { "name": "private" } })).ok();
    ann.post("share-facts", &json!({ "epoch": 1, "seen": 0, "lines": ["private"] })).ok();
    let (before, body) = (ann.export(), body(&ann));

    for (number, kind) in KINDS.into_iter().enumerate() {
        let mut bob = Browser::at(&server);
        bob.create(&format!("bob{number}"), "the intruder's own").ok();
        let forged = format!("freecell-session={}", "0".repeat(64));
        let posing = bob.with(ACCOUNT_HEADER, &ann.headers[ACCOUNT_HEADER]);
        for mut stranger in [ann.with("cookie", ""), ann.with("cookie", &forged), posing] {
            let reply = stranger.post(kind, &body);
            let expected: &[u16] = if WAYS_IN.contains(&kind) { &[403, 409] } else { &[401] };
            assert!(expected.contains(&reply.status), "{kind}: {reply:?}");
            assert_eq!(
                (reply.header("set-cookie"), reply.header("cache-control")),
                ("", "no-store")
            );
        }

        if !WAYS_IN.contains(&kind) {
            ann.with(ACCOUNT_HEADER, "").post(kind, &body).refused(401, "signedOut");
        }

        let reply = bob.post(kind, &body);
        assert_eq!(reply.status == 200, !WAYS_IN.contains(&kind), "{kind}: {reply:?}");
        assert_eq!(reply.header("cache-control"), "no-store");
        let text = reply.body.to_string();
        assert!(!text.contains("private") && !text.contains(&save.id.to_string()), "{kind}");
    }
    assert_eq!(ann.export(), before);
    ann.sign_in("ann", PASSWORD).ok();
}

#[test]
fn another_origin_gets_nothing_even_with_the_cookie_and_the_password() {
    let server = start(&[]);
    let (mut ann, code) = Browser::of(&server, "ann");
    let (before, mut body) = (ann.export(), body(&ann));
    (body["password"], body["code"]) = (PASSWORD.into(), code.into());
    for kind in KINDS {
        for origin in ["https://elsewhere.example", "http://127.0.0.1:1", "null", ""] {
            let reply = ann.with("origin", origin).post(kind, &body);
            assert!(!reply.head.contains("access-control") && !reply.head.contains("cookie"));
            reply.refused(403, "foreignOrigin");
        }
        for method in ["GET", "OPTIONS"] {
            let reply = ann.request(method, PATH, "").unwrap();
            assert!(reply.status == 405 && !reply.head.contains("access-control"), "{reply:?}");
        }
        let mut form = ann.with("content-type", "text/plain");
        form.post(kind, &body).refused(400, "malformedRequest");
    }
    assert_eq!(ann.export(), before);
}

#[test]
fn a_wrong_name_and_a_wrong_password_get_the_same_replies_to_the_end() {
    let server = start(&[]);
    let (mut browser, code) = Browser::of(&server, "ann");
    let mut guess = |username| {
        [0; 6].map(|_| {
            let reply = browser.sign_in(username, "a wrong guess");
            let body = reply.body.to_string().replace(char::is_numeric, "");
            (reply.status, body, reply.header("retry-after").is_empty())
        })
    };
    let replies = guess("ann");
    assert_eq!(replies, guess("nobody"));
    assert_eq!(replies.map(|reply| reply.0), [403, 403, 403, 403, 403, 429]);
    browser.sign_in("ANN", PASSWORD).refused(429, "tooOften");
    browser.post("delete", &json!({ "password": PASSWORD })).refused(429, "tooOften");
    browser
        .post("recover", &json!({ "username": "ann", "code": code, "newPassword": PASSWORD }))
        .ok();
}

#[test]
fn guesses_made_all_at_once_count_and_right_ones_do_not() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    for _ in 0..6 {
        browser.sign_in("ann", PASSWORD).ok();
    }
    let guess = || browser.clone().sign_in("ann", "a wrong guess").status;
    let statuses = std::thread::scope(|scope| {
        [0; 12].map(|_| scope.spawn(guess)).map(|thread| thread.join().unwrap())
    });
    assert_eq!(statuses.iter().filter(|&&status| status == 403).count(), 5);
}

#[test]
fn only_a_proxy_is_believed_about_addresses_and_only_its_own_entry() {
    for (options, last_status) in [(&["--behind-proxy"][..], 200), (&[], 429)] {
        let server =
            start(&[&["--max-per-address", "3", "--accounts-over-http"], options].concat());
        let (browser, _) = Browser::of(&server, "ann");
        let from = |list: &str| browser.with("x-forwarded-for", list);
        let statuses = [1, 2, 3, 4].map(|number| {
            from(&format!("192.0.2.{number}, 198.51.100.7"))
                .sign_in(&format!("user{number}"), "x")
                .status
        });
        assert_eq!([statuses[1], statuses[3]], [403, 429]);
        assert_eq!(from("198.51.100.8").sign_in("ann", PASSWORD).status, last_status);
    }
}

#[test]
fn many_addresses_share_one_limit_for_a_username() {
    let server = start(&["--behind-proxy", "--accounts-over-http"]);
    let (browser, _) = Browser::of(&server, "ann");
    let guess = |number| {
        browser.with("x-forwarded-for", &format!("192.0.2.{number}")).sign_in("ann", "x").status
    };
    let allowed = (1..60).take_while(|&number| guess(number) == 403).count();
    assert!((30..40).contains(&allowed), "{allowed}");
}
