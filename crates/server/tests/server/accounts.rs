use argon2::{Argon2, PasswordHasher};
use freecell_account::PATH;
use freecell_records::Backup;
use serde_json::json;

use crate::http::{Browser, PASSWORD, new_save};
use crate::{database, open_fixture, start};

fn signed_in(browser: &Browser, username: &str) -> Browser {
    let mut other = browser.with("cookie", "");
    other.sign_in(username, PASSWORD).ok();
    other
}

#[test]
fn names_and_passwords_are_checked_and_read_as_people_type_them() {
    let server = start(&["--max-accounts", "2"]);
    let mut browser = Browser::at(&server);
    for (username, password, cause) in [
        ("a", PASSWORD, "usernameLength"),
        (&"a".repeat(41), PASSWORD, "usernameLength"),
        ("<b>ann</b>", PASSWORD, "usernameCharacters"),
        ("ann\u{202e}", PASSWORD, "usernameCharacters"),
        ("ann", "seven77", "passwordLength"),
        ("ann", "Password", "passwordTooEasy"),
        ("ann", "12345678", "passwordTooEasy"),
        ("ann", "éééééééé", "passwordTooEasy"),
        ("annabelle", "Annabelle", "passwordIsUsername"),
    ] {
        browser.create(username, password).refused(422, cause);
    }
    browser.create(" Zoé ", "café au lait").ok();
    browser.create("ZOE\u{301}", PASSWORD).refused(409, "usernameTaken");
    assert_eq!(browser.sign_in("ｚoe\u{301} ", "cafe\u{301} au lait").ok()["username"], "Zoé");
    browser.create("ann", PASSWORD).ok();
    browser.create("bob", PASSWORD).refused(403, "noNewAccounts");
    browser.request("POST", PATH, "{").unwrap().refused(400, "malformedRequest");
    let long = "x".repeat(9_000);
    browser.sign_in("ann", &long).refused(413, "requestTooLarge");
    browser.post("delete", &json!({ "password": long })).refused(413, "requestTooLarge");
}

#[test]
fn a_common_password_is_refused_as_a_new_one_and_still_opens_an_older_account() {
    let server = start(&[]);
    let (mut browser, code) = Browser::of(&server, "zelmira");
    for password in [
        "password123",
        "ILoveYou1",
        "1q2w3e4r5t",
        "ｆｏｏｔｂａｌｌ",
        "Password2031!",
        "FreeCell617",
        "Zelmira84",
    ] {
        let fields = json!({
            "username": "zelmira", "code": code, "keepsStatistics": true,
            "password": password, "newPassword": password,
        });
        for route in ["create", "recover", "change-password"] {
            let reply = browser.post(route, &fields);

            reply.refused(422, "passwordTooCommon");
        }
    }
    browser.create("bob", "dragon 7305-1948").ok();

    let hash = Argon2::default().hash_password(b"password123").unwrap().to_string();
    database(&server).execute("UPDATE accounts SET password_hash = ?", [hash]).unwrap();
    browser.sign_in("zelmira", "password123").ok();
    browser
        .post("change-password", &json!({ "password": "password123", "newPassword": PASSWORD }))
        .ok();
}

#[test]
fn a_refusal_gives_its_cause_as_data() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let game = |from: &str, to: &str| json!({ "game": new_save().to_json().replace(from, to) });
    for (reply, cause) in [
        (browser.create("Ann", PASSWORD), json!("usernameTaken")),
        (browser.create("bob", "short"), json!({ "passwordLength": { "least": 8, "most": 256 } })),
        (browser.sign_in("ann", "a wrong guess"), json!("wrongUsernameOrPassword")),
        (browser.with("cookie", "").ask(), json!("signedOut")),
        (
            browser.post("sync", &game(r#""version":3"#, r#""version":9"#)),
            json!({ "newerGame": { "format": 9 } }),
        ),
        (
            browser.post("sync", &game(r#""moves":"1a""#, r#""moves":"1a 2a""#)),
            json!("damagedGame"),
        ),
    ] {
        assert_eq!(reply.body, json!({ "type": "refused", "cause": cause }));
    }

    let mut guesses = (0..6).map(|_| browser.sign_in("ann", "a wrong guess"));
    let reply = guesses.find(|reply| reply.status == 429).unwrap();
    assert_eq!(reply.body["cause"]["tooOften"]["seconds"].to_string(), reply.header("retry-after"));
    reply.refused(429, "tooOften");
}

#[test]
fn no_secret_is_stored_or_logged_and_the_cookie_is_secure_behind_tls() {
    let server = start(&["--public-url", "https://cards.example/play/"]);
    let (browser, code) = Browser::of(&server, "ann");
    let mut secrets = vec![PASSWORD.to_owned(), code.replace('-', ""), code];
    for (origin, ending) in
        [(&*browser.headers["origin"], ""), ("https://cards.example", "; Secure")]
    {
        let reply = browser.with("origin", origin).sign_in("ann", PASSWORD);
        let (cookie, rules) = reply.header("set-cookie").split_once("; ").unwrap();
        assert_eq!(rules, format!("HttpOnly; SameSite=Strict{ending}; Max-Age=7776000"));
        secrets.push(cookie.strip_prefix("freecell-session=").unwrap().to_owned());
    }
    assert!(secrets[3].len() == 64 && secrets[3] != secrets[4]);
    let read = |name| std::fs::read(server.folder.path().join(name)).unwrap();
    let files = ["log", "data/freecell.sqlite", "data/freecell.sqlite-wal"].map(read).concat();
    let files = String::from_utf8_lossy(&files);
    assert!(files.contains("$argon2id$v=19$m=19456,t=2,p=1$"));
    assert_eq!(secrets.iter().find(|secret| files.contains(*secret)), None);
}

#[test]
fn a_session_expires_unless_it_is_used() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let age = |days: i64| {
        let statement = "UPDATE sessions SET expires_at = expires_at - ? * 86400000";
        database(&server).execute(statement, [days]).unwrap();
    };
    assert_eq!(browser.ask().header("set-cookie"), "");
    for _ in 0..2 {
        age(89);
        assert!(browser.ask().header("set-cookie").contains("Max-Age=7776000"));
    }
    age(90);
    browser.ask().refused(401, "signedOut");
}

#[test]
fn signing_out_ends_one_session_or_all_of_that_account() {
    let server = start(&[]);
    let ((mut first, _), (mut bob, _)) = (Browser::of(&server, "ann"), Browser::of(&server, "bob"));
    let (mut second, mut third) = (signed_in(&first, "ann"), signed_in(&first, "ann"));
    let reply = first.clone().post("sign-out", &json!({ "everywhere": false }));
    assert!(
        reply.header("set-cookie") == "freecell-session=; HttpOnly; SameSite=Strict; Max-Age=0"
    );
    assert_eq!([first.ask().status, second.ask().status], [401, 200]);
    second.clone().post("sign-out", &json!({ "everywhere": true })).ok();
    assert_eq!([second.ask().status, third.ask().status, bob.ask().status], [401, 401, 200]);
}

#[test]
fn a_new_password_needs_the_old_one_and_ends_every_earlier_session() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let (mut copied, mut other) = (browser.clone(), signed_in(&browser, "ann"));
    let change = |old: &str| json!({ "password": old, "newPassword": "eight columns" });
    browser.post("change-password", &change("a wrong guess")).refused(403, "wrongPassword");
    browser.post("change-password", &change(PASSWORD)).ok();
    assert_eq!([browser.ask().status, copied.ask().status, other.ask().status], [200, 401, 401]);
    other.sign_in("ann", PASSWORD).refused(403, "wrongUsernameOrPassword");
    other.sign_in("ann", "eight columns").ok();
}

#[test]
fn a_recovery_code_works_once_and_only_for_its_account() {
    let server = start(&[]);
    let ((mut lost, code), (_, bobs)) = (Browser::of(&server, "ann"), Browser::of(&server, "bob"));
    let mut browser = Browser::at(&server);
    let recover = |browser: &mut Browser, username: &str, code: &str| {
        browser.post(
            "recover",
            &json!({ "username": username, "code": code, "newPassword": "eight columns" }),
        )
    };
    let wrong = "wrongUsernameOrCode";
    for (username, code) in [("ann", &*bobs), ("ann", ""), ("nobody", &code)] {
        recover(&mut browser, username, code).refused(403, wrong);
    }
    let next = recover(&mut browser, "Ann", &code.to_lowercase()).ok()["recoveryCode"].clone();
    assert_eq!([browser.ask().status, lost.ask().status], [200, 401]);
    recover(&mut lost, "ann", &code).refused(403, wrong);

    browser.post("renew-code", &json!({ "password": PASSWORD })).refused(403, "wrongPassword");
    let renewed = browser.post("renew-code", &json!({ "password": "eight columns" })).ok();
    recover(&mut lost, "ann", next.as_str().unwrap()).refused(403, wrong);
    recover(&mut lost, "ann", renewed["code"].as_str().unwrap()).ok();
}

#[test]
fn the_download_is_a_backup_and_deleting_leaves_no_row() {
    let server = start(&[]);
    let ((mut browser, _), save) = (Browser::of(&server, "ann"), new_save());
    let line = "00000000000000a1 begun 1000 deal=617";
    browser.post("sync", &json!({ "game": save.to_json(), "settings": { "name": "Ann B" } })).ok();
    browser.post("share-facts", &json!({ "epoch": 1, "seen": 0, "lines": [line] })).ok();
    let backup = Backup::read(&browser.export()).unwrap();
    assert_eq!((backup.saves, backup.facts.trim()), (vec![save], line));
    for (name, value) in [("account-username", "ann"), ("name", "Ann B")] {
        assert!(backup.settings.contains(&(name.into(), value.into())), "{name}");
    }

    let rows = || {
        ["accounts", "sessions", "settings", "checkpoints", "facts"].map(|table| {
            let statement = format!("SELECT count(*) FROM {table}");
            database(&server).query_row(&statement, [], |row| row.get::<_, u32>(0)).unwrap()
        })
    };
    browser.post("delete", &json!({ "password": "a wrong guess" })).refused(403, "wrongPassword");
    assert_eq!(rows(), [1; 5]);
    browser.post("delete", &json!({ "password": PASSWORD })).ok();
    assert_eq!(rows(), [0; 5]);
    assert_eq!(Browser::of(&server, "ann").0.ask().ok()["revision"], 0);
}

#[test]
fn a_version_1_database_gains_accounts() {
    let server = open_fixture(include_str!("../fixtures/database-v1.sql"));
    assert_eq!(Browser::of(&server, "ann").0.send(0, &new_save()).ok()["revision"], 1);
}

#[test]
fn a_version_2_database_opens_whole() {
    let server = open_fixture(include_str!("../fixtures/database-v2.sql"));
    let mut browser = Browser::at(&server);
    let account = browser.sign_in("Ann", PASSWORD).ok()["account"].clone();
    assert_eq!(account, "00000000000000a1");
    let mut earlier = browser.with("cookie", &format!("freecell-session={}", "ab".repeat(32)));
    let (revision, save) = earlier.checkpoint();
    assert_eq!((revision, &*save.game.to_link()), (3, "deal=617&moves=8a,8b"));
    let export = earlier.export();
    assert!(export.contains("setting theme dark") && export.contains("begun 1000 deal=617"));
    let code = "0123-4567-89AB-CDEF-GHJK";
    browser
        .post("recover", &json!({ "username": "ann", "code": code, "newPassword": PASSWORD }))
        .ok();
}
