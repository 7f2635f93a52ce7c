//! When the client speaks to the server, and what it makes of each kind of reply.

use freecell_account::Refusal;
use freecell_account::{AccountState, Checkpoint, CheckpointKind, Reply, Request};
use freecell_app::account::{AccountError, Saved};
use freecell_app::{Chunk, Command, Event, Response, Settings, Theme};
use freecell_engine::SaveError;

use super::in_step;
use super::visitor;
use crate::support::{AccountServer, Tab, read, respond};

/// Lets time pass until the next request, and returns how long that took.
fn wait_for_request(page: &mut Tab) -> u64 {
    let start = page.now().steady_ms;
    while page.posts.is_empty() {
        page.pass_time(page.timer_at.expect("a timer is set") - page.now().steady_ms);
    }
    page.now().steady_ms - start
}

fn reply_with(page: &mut Tab, reply: Response) {
    page.send(Event::Online);
    let (ticket, _) = page.posts.pop_front().unwrap();
    page.send(Event::Posted(ticket, Some(reply)));
}

#[test]
fn without_an_account_nothing_is_sent_and_no_timer_runs() {
    let mut page = visitor(&AccountServer::default(), 1);
    page.deal_and_play("ms1", "1a 2b");
    page.send(Event::Hidden);
    page.send(Event::Shown);
    page.send(Event::Online);
    page.send(Event::CoachFailed);
    // A running clock has a timer of its own.
    page.send(freecell_app::Command::Restart);
    page.pass_time(5_000);
    assert!(page.posts.is_empty() && page.timer_at.is_none() && !page.app.needs_online());
    assert_eq!(page.account().status(&page), None);
}

#[test]
fn a_move_goes_after_a_second_and_only_a_visible_page_asks_for_news() {
    let (server, mut page, _) = in_step();
    page.play("2b");
    page.pass_time(600);
    page.play("3c");
    assert_eq!((page.saved(), wait_for_request(&mut page)), (Saved::Here, 400));
    page.answer_all();
    assert_eq!((page.saved(), server.boards("ann")), (Saved::InAccount, page.boards()));
    assert_eq!(wait_for_request(&mut page), 10_000);
    page.answer_all();

    page.send(Event::Hidden);
    page.answer_all();
    assert_eq!(server.saves("ann")[0].clock_ms, 11_000);
    page.pass_time(60_000);
    assert!(page.posts.is_empty() && page.timer_at.is_none());
    page.send(Event::Shown);
    assert_eq!(page.posts.len(), 1);
}

#[test]
fn a_hidden_tab_leaves_the_sending_to_the_one_that_it_follows() {
    let (_, mut page, _) = in_step();
    let mut hidden = page.browser.open();
    hidden.send(Event::Hidden);
    hidden.load(Chunk::Online);
    hidden.answer_all();
    page.play("2b");
    hidden.send(Event::StorageChanged);
    hidden.pass_time(4_999);
    assert!(hidden.posts.is_empty());
    page.sync();
    hidden.pass_time(1);
    assert_eq!((hidden.posts.len(), hidden.saved()), (0, Saved::InAccount));
}

#[test]
fn a_page_that_is_closing_sends_its_last_move_without_waiting_for_a_reply() {
    let (_, mut page, _) = in_step();
    page.play("2b");
    wait_for_request(&mut page);
    page.play("3c");
    page.send(Event::Hidden);
    let (_, last) = &page.posts[1];
    let Request::Sync(exchange) = read(last) else { panic!("it is no exchange") };
    assert!(last.keepalive && exchange.game.unwrap().contains("1a 2b 3c"));
}

#[test]
fn failures_are_tried_again_less_and_less_often_and_at_once_with_a_connection() {
    let (_, mut page, _) = in_step();
    page.play("2b");
    let waits = [0; 7].map(|_| {
        page.fail_requests();
        wait_for_request(&mut page)
    });
    assert_eq!(waits, [1_000, 1_000, 2_000, 4_000, 8_000, 10_000, 10_000]);
    page.send(Event::Online);
    let (ticket, _) = page.posts.pop_front().unwrap();
    page.send(Event::Posted(ticket, None));
    assert_eq!(
        (page.saved(), page.status().error),
        (Saved::Waiting, Some(AccountError::Unreachable))
    );
    page.answer_all();
    assert_eq!((page.saved(), page.status().error), (Saved::InAccount, None));
}

#[test]
fn only_the_servers_own_refusal_counts_as_one() {
    let (_, mut page, _) = in_step();
    let save = r#"{"version":9}"#.to_owned();
    let checkpoints =
        vec![Checkpoint { save, device: Default::default(), kind: CheckpointKind::Played }];
    let newer = respond(&Reply::Synced(AccountState {
        revision: 9,
        checkpoints,
        ..AccountState::default()
    }));
    for (status, body, error) in [
        (
            503,
            r#"{"type":"refused","cause":"serverBusy"}"#,
            AccountError::Refused(Refusal::ServerBusy),
        ),
        (200, r#"{"type":"done"}"#, AccountError::Unreachable),
        (405, "", AccountError::OtherVersion),
        (502, "<h1>Bad gateway</h1>", AccountError::Unreachable),
        (401, "<h1>Log in to the proxy</h1>", AccountError::Unreachable),
        (200, "<h1>Welcome to the hotel</h1>", AccountError::Unreachable),
        (200, &newer.body, AccountError::UnreadableGame(SaveError::Newer(9))),
        (
            401,
            r#"{"type":"refused","cause":"signedOut"}"#,
            AccountError::Refused(Refusal::SignedOut),
        ),
    ] {
        assert!(!page.account().has_session_ended());
        reply_with(&mut page, Response { status, body: body.into() });
        assert_eq!(page.status().error, Some(error), "{body}");
    }
    assert!(page.account().has_session_ended());
}

#[test]
fn a_game_that_the_server_will_not_take_is_not_sent_again_until_it_changes() {
    let (server, mut page, _) = in_step();
    page.play("2b");
    let cause = Refusal::GameTooLarge { kilobytes: 256 };
    reply_with(&mut page, respond(&Reply::Refused { cause }));
    page.sync();
    assert_eq!((page.saved(), server.boards("ann")), (Saved::Here, vec!["ms1 1a".into()]));
    assert_eq!(page.status().error, Some(AccountError::Refused(cause)));
    page.play("3c");
    page.sync();
    assert_eq!((page.saved(), page.status().error), (Saved::InAccount, None));
}

#[test]
fn settings_merge_by_name_and_one_changed_during_an_exchange_stands() {
    let (_, mut first, mut second) = in_step();
    first.send(Command::ChangeSettings(Settings { theme: Theme::Dark, ..Settings::default() }));
    first.send(Command::SetNickname("Ann".into()));
    first.sync();
    second.send(Command::ChangeSettings(Settings { sound: true, ..Settings::default() }));
    assert_eq!(wait_for_request(&mut second), 1_000);
    second.send(Command::SetNickname("Annie".into()));
    second.sync();
    first.sync();
    let merged = Settings { theme: Theme::Dark, sound: true, ..Settings::default() };
    for page in [first, second] {
        assert_eq!((page.settings(), page.nickname()), (merged, "Annie"));
    }
}

#[test]
fn another_version_asks_for_a_reload_which_keeps_the_account_and_the_game() {
    let (server, mut page, _) = in_step();
    page.play("2b");
    reply_with(&mut page, Response { status: 405, body: String::new() });
    assert_eq!(
        (page.saved(), page.status().error),
        (Saved::Waiting, Some(AccountError::OtherVersion))
    );
    page.reopen();
    assert!(!page.sync());
    assert_eq!(server.boards("ann"), ["ms1 1a 2b"]);
}
