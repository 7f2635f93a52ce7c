//! What is deleted cannot be read from the files of the running server.

use std::process::Command;

use freecell_account::ACCOUNT_HEADER;
use serde_json::json;

use crate::http::{Browser, PASSWORD, new_save};
use crate::support::Server;
use crate::{database, kill, start, start_again, wait_until};

/// By another process, since closing a file here would release this one's SQLite locks.
fn is_readable(server: &Server, text: &str) -> bool {
    let mut grep = Command::new("grep");
    let status = grep.args(["-rqF", text]).arg(server.folder.path().join("data")).status().unwrap();
    assert!(matches!(status.code(), Some(0 | 1)));
    status.success()
}

fn share(browser: &mut Browser, lines: &[String]) {
    browser.post("share-facts", &json!({ "epoch": 1, "seen": 0, "lines": lines })).ok();
}

/// Lines in a scattered order, which SQLite moves between pages as it goes.
fn lines_of(name: &str, round: u64) -> Vec<String> {
    let line = |number: u64| {
        let series = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        format!("{series:016x} line-of-{name} {}", "x".repeat(series as usize % 60))
    };
    (round * 40..(round + 1) * 40).map(line).collect()
}

#[test]
fn a_deleted_account_and_erased_statistics_are_gone_by_the_reply() {
    let server = start(&[]);
    let names = ["annabel", "bertram", "cecilia", "dorothy"];
    let [mut ann, mut bert, mut cecil, mut dot] = names.map(|name| Browser::of(&server, name).0);
    for round in 0..6 {
        for (browser, name) in [&mut ann, &mut bert, &mut cecil, &mut dot].into_iter().zip(names) {
            share(browser, &lines_of(name, round));
        }
    }
    let save = new_save();
    ann.post("sync", &json!({ "game": save.to_json(), "settings": { "name": "Nickname" } })).ok();
    let (id, game, kept) = (ann.headers[ACCOUNT_HEADER].clone(), save.id.to_string(), dot.export());

    for (mut browser, route, traces) in [
        (ann, "delete", &["annabel", "Nickname", &id, &game][..]),
        (bert, "erase-statistics", &["line-of-bertram"]),
        (cecil, "keep-statistics", &["line-of-cecilia"]),
    ] {
        assert!(traces.iter().all(|trace| is_readable(&server, trace)), "{route}");
        browser.post(route, &json!({ "password": PASSWORD, "keep": false })).ok();
        assert_eq!(traces.iter().find(|trace| is_readable(&server, trace)), None, "{route}");
    }
    assert_eq!(dot.export(), kept);
}

#[test]
fn a_reader_such_as_a_backup_delays_the_erasure_only_while_it_reads() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "annabel");
    let reader = database(&server);
    reader.execute_batch("BEGIN").unwrap();
    let name = || reader.query_row("SELECT username FROM accounts", [], |row| row.get(0));
    assert_eq!(name(), Ok("annabel".to_owned()));
    browser.post("delete", &json!({ "password": PASSWORD })).ok();
    assert_eq!(name(), Ok("annabel".to_owned()));
    reader.execute_batch("COMMIT").unwrap();
    wait_until(|| !is_readable(&server, "annabel"));
}

#[test]
fn what_a_killed_or_older_server_left_readable_is_erased_at_the_start() {
    let mut server = start(&[]);
    share(&mut Browser::of(&server, "annabel").0, &lines_of("annabel", 0));
    kill(&mut server);
    let deletion = "PRAGMA secure_delete = OFF; DELETE FROM accounts; PRAGMA application_id = 0";
    database(&server).execute_batch(deletion).unwrap();
    assert!(is_readable(&server, "annabel"));
    start_again(&mut server);
    assert!(!is_readable(&server, "annabel"));
}

#[test]
fn an_account_whose_rows_are_still_there_is_gone_all_the_same() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "annabel");
    let mut other_device = browser.clone();
    let obstacle = "CREATE TRIGGER obstacle BEFORE DELETE ON accounts
        BEGIN SELECT raise(ABORT, 'not yet'); END";
    database(&server).execute_batch(obstacle).unwrap();
    browser.post("delete", &json!({ "password": PASSWORD })).ok();
    assert!(is_readable(&server, "annabel"));

    other_device.ask().refused(401, "accountGone");
    browser.sign_in("annabel", PASSWORD).refused(403, "wrongUsernameOrPassword");
    browser.create("annabel", PASSWORD).ok();
}
