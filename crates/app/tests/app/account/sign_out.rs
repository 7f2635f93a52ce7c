//! Signing out takes effect here at once, whatever the connection does.

use freecell_app::account::{Outcome, Task, TaskError};
use freecell_app::{Command, Dialog, Event, Remark};

use super::in_step;
use super::statistics::sharing;
use crate::support::{AccountServer, SIGN_OUT, sign_in};

const EVERYWHERE: Task = Task::SignOut { everywhere: true };

fn sessions(server: &AccountServer) -> usize {
    server.select("SELECT account FROM sessions", []).len()
}

#[test]
fn on_a_hung_connection_it_outlasts_the_tab_and_the_session_ends_at_the_next_connection() {
    for task in [SIGN_OUT, EVERYWHERE] {
        let (server, mut page, _) = in_step();
        page.play("2b");
        page.send(Event::Online);
        page.start(task);
        assert!(page.is_fresh() && !page.account().has_account());
        page.reopen();
        assert!(page.is_fresh() && page.app.needs_online());
        assert_eq!(sessions(&server), 2);

        page.pass_time(10_000);
        page.answer_all();
        assert_eq!((sessions(&server), page.app.needs_online()), (1, false));
        page.complete(sign_in("ann", true)).unwrap();
        assert_eq!(server.boards("ann"), ["ms1 1a 2b"]);
    }
}

#[test]
fn the_account_gets_what_was_unsent_before_the_session_ends_also_beside_another_tab() {
    let (server, mut page, mut elsewhere) = sharing();
    let mut other_tab = page.other_tab();
    other_tab.answer_all();
    page.deal_and_play("ms1", "1a");
    page.send(Command::SetNickname("Ann".into()));
    page.send(Command::OpenDialog(Dialog::Account));
    let lines = Vec::from_iter(page.statistics());
    page.finished.clear();
    page.start(SIGN_OUT);
    assert_eq!(page.finished, [Ok(Outcome::Done)]);
    assert_eq!((page.dialog(), page.remark()), (None, Some(&Remark::SignedOut)));
    other_tab.send(Event::StorageChanged);
    other_tab.answer_all();
    page.answer_all();
    assert_eq!((server.boards("ann"), server.facts("ann")), (vec!["ms1 1a".into()], lines));
    assert_eq!((&*server.settings("ann")["name"], sessions(&server)), ("Ann", 1));

    elsewhere.complete(Task::EraseStatistics).unwrap();
    page.complete(sign_in("ann", true)).unwrap();
    assert!(!page.sync() && page.statistics().is_empty());
}

#[test]
fn a_page_that_closes_does_not_wait_to_end_the_session() {
    for (task, left) in [(SIGN_OUT, 1), (EVERYWHERE, 0)] {
        let (server, mut page, _) = in_step();
        page.play("2b");
        page.start(task);
        page.send(Event::Hidden);
        while !page.posts.is_empty() {
            page.serve_one();
        }
        assert_eq!((server.boards("ann"), sessions(&server)), (vec!["ms1 1a 2b".into()], left));
    }
}

#[test]
fn one_who_signs_in_again_before_a_hung_request_ends_stays_signed_in() {
    let (_, mut page, _) = in_step();
    page.play("2b");
    page.start(SIGN_OUT);
    let (hung, _) = page.posts.pop_front().unwrap();
    page.complete(sign_in("ann", true)).unwrap();
    page.send(Event::Posted(hung, None));
    page.sync();
    assert!(page.account().has_account() && !page.account().has_session_ended());
}

#[test]
fn everywhere_says_so_if_it_has_worked_only_here() {
    let (_, mut page, _) = in_step();
    page.browser.is_offline.set(true);
    assert_eq!(page.complete(EVERYWHERE), Err(TaskError::SignedOutOnlyHere));
    assert!(page.is_fresh());
}

#[test]
fn a_download_that_arrives_afterwards_is_not_handed_to_the_next_person() {
    let (_, mut page, _) = in_step();
    page.start(Task::Export);
    page.answer_one();
    page.start(SIGN_OUT);
    page.answer_all();
    assert!(matches!(page.finished[..], [Ok(Outcome::Done), Err(_)]), "{:?}", page.finished);
}
