use std::sync::mpsc;
use std::time::Duration;

use freecell_account::{PATH, limits};
use serde_json::{Value, json};

use crate::http::{Browser, advance, new_save};
use crate::{database, kill, start, start_again};

#[test]
fn of_checkpoints_on_one_revision_only_the_first_is_stored() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    browser.send(0, &new_save()).ok();
    let race = || {
        let save = new_save();
        (browser.clone().send(1, &save).ok(), save)
    };
    let replies = std::thread::scope(|scope| {
        [0; 6].map(|_| scope.spawn(race)).map(|thread| thread.join().unwrap())
    });
    let (refused, stored): (Vec<_>, Vec<_>) =
        replies.into_iter().partition(|(state, _)| state["isStale"] == true);
    assert_eq!((stored.len(), browser.checkpoint()), (1, (2, stored[0].1.clone())));
    for (state, _) in refused {
        assert_eq!(state["checkpoints"][0]["save"], stored[0].1.to_json());
    }
    assert_eq!(browser.send(99, &new_save()).ok()["isStale"], true);
}

#[test]
fn a_checkpoint_that_goes_on_from_the_only_one_missed_is_not_stale() {
    let server = start(&[]);
    let ((mut browser, _), first) = (Browser::of(&server, "ann"), new_save());
    let mut second = first.clone();
    advance(&mut second);
    browser.send(0, &first).ok();
    assert_eq!(browser.send(0, &second).ok()["isStale"], false);
    for stale in [&first, &second] {
        assert_eq!(browser.send(1, stale).ok()["isStale"], true);
    }
    assert_eq!(browser.checkpoint(), (2, second));
}

#[test]
fn a_game_that_was_given_up_is_passed_on_as_such_and_cannot_be_restored() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let [given_up, aside, game] = [0; 3].map(|_| new_save().to_json());
    browser.post("sync", &json!({ "givenUp": given_up, "aside": aside, "game": game })).ok();
    let state = browser.ask().ok();
    let kinds = state["checkpoints"].as_array().unwrap().iter().map(|each| &each["kind"]);
    assert!(kinds.eq(&["givenUp", "aside", "played"]));
    let export = browser.export();
    assert!(export.contains(&aside) && export.contains("gave-up") && !export.contains(&given_up));
}

#[test]
fn an_invalid_or_oversized_request_leaves_all_as_it_was() {
    let server = start(&[]);
    let ((mut browser, _), mut save) = (Browser::of(&server, "ann"), new_save());
    browser.send(0, &save).ok();
    let (before, text) = (browser.export(), save.to_json());
    while save.game.moves().len() * 3 <= limits::SAVE_BYTES {
        advance(&mut save);
    }
    for (game, status, cause) in [
        (text.replace(r#""moves":"1a""#, r#""moves":"1a 2a""#), 422, "damagedGame"),
        (text.replace(r#""deal":"617""#, r#""deal":"618""#), 422, "damagedGame"),
        (text.replace(r#""version":3"#, r#""version":9"#), 422, "newerGame"),
        (text[..text.len() / 2].to_owned(), 422, "damagedGame"),
        (format!(r#"{{"x":{}"#, "[".repeat(200_000)), 422, "damagedGame"),
        (save.to_json(), 413, "gameTooLarge"),
        ("x".repeat(1_100_000), 413, "requestTooLarge"),
    ] {
        for mut request in [json!({ "game": game }), json!({ "game": text, "aside": game })] {
            (request["revision"], request["settings"]) = (1.into(), json!({ "theme": "dark" }));
            browser.post("sync", &request).refused(status, cause);
        }
    }
    for settings in
        [json!({ "name": "two\nlines" }), json!({ "a b": "" }), json!({ "name": "x".repeat(129) })]
    {
        browser.post("sync", &json!({ "settings": settings })).refused(422, "malformedSettings");
    }
    for lines in [json!(["two\nlines"]), json!([""]), json!(vec!["x"; 1001])] {
        browser
            .post("share-facts", &json!({ "epoch": 1, "seen": 0, "lines": lines }))
            .refused(422, "malformedStatistics");
    }
    assert_eq!(browser.export(), before);
}

#[test]
fn only_the_latest_games_and_so_many_settings_are_kept() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let saves = [0; 12].map(|_| new_save().to_json());
    for (revision, game) in saves.iter().enumerate() {
        let settings: Value = (0..10).map(|key| (format!("key-{revision}-{key}"), "on")).collect();
        browser
            .post("sync", &json!({ "revision": revision, "game": game, "settings": settings }))
            .ok();
    }
    let state = browser.ask().ok();
    let kept = state["checkpoints"].as_array().unwrap().iter().map(|each| &each["save"]);
    assert!(kept.eq(&saves[2..]));
    assert_eq!(state["settings"].as_object().unwrap().len(), limits::SETTINGS);
}

#[test]
fn a_kill_during_writes_loses_no_checkpoint_that_was_acknowledged() {
    let mut server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    browser.send(0, &new_save()).ok();
    for round in 0..12 {
        let ((mut revision, mut save), mut writer) = (browser.checkpoint(), browser.clone());
        let (acknowledge, acknowledged) = mpsc::channel();
        let writing = std::thread::spawn(move || {
            loop {
                advance(&mut save);
                let request =
                    json!({ "type": "sync", "revision": revision, "game": save.to_json() })
                        .to_string();
                let reply = writer.request("POST", PATH, &request);
                let Some(stored) = reply.and_then(|reply| reply.body["revision"].as_u64()) else {
                    break;
                };
                revision = stored;
                acknowledge.send(revision).unwrap();
            }
        });
        let first = acknowledged.recv().unwrap();
        std::thread::sleep(Duration::from_micros(round * 700));
        kill(&mut server);
        writing.join().unwrap();
        start_again(&mut server);

        browser.follow(&server);
        let last = acknowledged.iter().last().unwrap_or(first);
        let (revision, save) = browser.checkpoint();
        assert!(
            (last..=last + 1).contains(&revision),
            "{last} was acknowledged, and {revision} kept"
        );
        assert_eq!(save.game.moves().len() as u64, revision);
    }
}

#[test]
fn lines_are_stored_once_only_while_wanted_and_never_into_a_later_epoch() {
    let server = start(&[]);
    let (mut browser, _) = Browser::of(&server, "ann");
    let mut other = browser.clone();
    let mut share = |epoch: u64, seen: u64, lines: &[&str]| {
        browser.post("share-facts", &json!({ "epoch": epoch, "seen": seen, "lines": lines }))
    };
    assert_eq!(share(1, 0, &["a", "b", "a"]).ok()["lines"], json!(["a", "b"]));
    assert_eq!(share(1, 1, &["b", "c"]).ok()["lines"], json!(["b", "c"]));
    assert_eq!(share(1, 4, &["d"]).ok()["lines"], Value::Null);

    let state = |ledger: &Value| {
        ["isKept", "epoch", "resetEpoch", "lines"].map(|field| ledger[field].to_string()).join(" ")
    };
    assert_eq!(state(&other.post("erase-statistics", &json!({})).ok()), "true 2 2 0");
    let late = share(1, 0, &["a"]).ok();
    assert_eq!((&*state(&late["ledger"]), &late["lines"]), ("true 2 2 0", &Value::Null));
    share(2, 0, &["e"]).ok();
    assert_eq!(
        state(&other.post("keep-statistics", &json!({ "keep": false })).ok()),
        "false 3 2 0"
    );
    assert_eq!(share(3, 0, &["f"]).ok()["lines"], Value::Null);
    assert_eq!(state(&other.post("erase-statistics", &json!({})).ok()), "false 3 2 0");
    other.post("keep-statistics", &json!({ "keep": true })).ok();
    assert_eq!(share(3, 0, &["g"]).ok()["lines"], json!(["g"]));

    let fill = "UPDATE accounts SET fact_bytes = ?";
    database(&server).execute(fill, [limits::ACCOUNT_BYTES as i64]).unwrap();
    share(3, 1, &["h"]).refused(413, "statisticsFull");
    assert_eq!(share(3, 0, &[]).ok()["lines"], json!(["g"]));
}
