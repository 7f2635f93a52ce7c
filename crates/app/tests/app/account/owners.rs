//! Signing in and out in a browser that people share.

use freecell_app::account::{AccountClient, Outcome, Saved, Task};
use freecell_app::{Command, Event, Remark, Settings, Store, Theme};

use super::in_step;
use super::signed_in;
use super::visitor;
use crate::support::{AccountServer, PASSWORD, SIGN_OUT, Tab, delete, sign_in};

#[test]
fn two_people_never_see_each_others_games_settings_or_statistics() {
    let server = AccountServer::default();
    let mut page = visitor(&server, 1);
    assert!(!AccountClient::has_data_to_bring(&page));
    page.deal_and_play("ms1", "1a");
    page.send(Command::SetNickname("Ann".into()));
    assert!(AccountClient::has_data_to_bring(&page));
    let brought = page.statistics();
    page.create("ann");
    page.play("2b");
    let statistics = page.statistics();
    assert!(!brought.is_empty() && statistics.is_superset(&brought));
    page.complete(SIGN_OUT).unwrap();
    assert_eq!(server.boards("ann"), ["ms1 1a 2b"]);
    assert!(page.is_fresh() && page.remark() == Some(&Remark::SignedOut));

    page.create("bob");
    assert!(page.is_fresh());
    page.deal_and_play("ms2", "3b");
    page.complete(SIGN_OUT).unwrap();
    page.complete(sign_in("ann", true)).unwrap();
    assert_eq!((page.boards(), page.nickname()), (vec!["ms1 1a 2b".into()], "Ann"));
    assert_eq!((page.statistics(), server.boards("bob")), (statistics, vec!["ms2 3b".into()]));
    assert!(!server.settings("bob").contains_key("name"));
}

#[test]
fn a_guest_leaves_the_browsers_own_games_as_they_were() {
    let (server, ..) = in_step();
    let mut page = visitor(&server, 3);
    page.deal_and_play("ms2", "3b");
    let statistics = page.statistics();
    page.complete(sign_in("ann", false)).unwrap();
    assert_eq!((page.boards(), page.statistics().len()), (vec!["ms1 1a".into()], 0));
    page.complete(SIGN_OUT).unwrap();
    assert_eq!((page.boards(), page.statistics()), (vec!["ms2 3b".into()], statistics));
}

#[test]
fn bringing_a_game_under_way_asks_even_in_a_browser_that_knows_the_account() {
    let (_, mut page, _) = in_step();
    page.complete(SIGN_OUT).unwrap();
    page.deal_and_play("ms2", "3b");
    page.complete(sign_in("ann", true)).unwrap();
    assert!(page.sync());
    assert_eq!(page.boards(), ["ms2 3b", "ms1 1a"]);
}

#[test]
fn deleting_removes_the_accounts_data_here_or_gives_it_to_the_browser() {
    for keeps_data in [false, true] {
        let (_, mut page, _) = in_step();
        page.complete(delete(keeps_data)).unwrap();
        assert_eq!(page.remark(), Some(&Remark::AccountDeleted));
        assert_eq!([page.boards() == ["ms1 1a"], !page.statistics().is_empty()], [keeps_data; 2]);
        assert_eq!(page.browser.local.keys("freecell@"), [""; 0]);
        let ledgers = page.browser.ledgers.borrow();
        assert!(ledgers.iter().all(|(name, lines)| name.is_empty() || lines.is_empty()));
    }
}

#[test]
fn a_device_whose_session_has_ended_can_hide_its_games_or_keep_them() {
    for (task, is_kept) in [(Task::HideGames, false), (Task::LeaveAccount, true)] {
        let (_, mut first, mut second) = in_step();
        first.complete(Task::SignOut { everywhere: true }).unwrap();
        second.play("2b");
        second.sync();
        second.complete(task).unwrap();
        assert!(!second.app.needs_online() && second.alerts().is_empty());
        assert_eq!(second.boards() == ["ms1 1a 2b"], is_kept);
        assert_eq!(second.browser.local.keys("freecell@").is_empty(), is_kept);
    }
}

#[test]
fn every_tab_follows_the_one_that_signs_in_or_out() {
    let mut page = visitor(&AccountServer::default(), 1);
    page.deal_and_play("ms1", "1a");
    let mut other = page.other_tab();
    page.create("ann");
    other.send(Event::StorageChanged);
    assert!(!other.sync());
    assert_eq!((other.account().username(), other.saved()), ("ann", Saved::InAccount));
    other.complete(SIGN_OUT).unwrap();
    // Its own timer may come before the browser's word of the change.
    page.pass_time(10_000);
    assert!(page.is_fresh() && page.posts.is_empty() && !page.account().has_account());
}

#[test]
fn late_replies_never_touch_an_account_that_was_opened_since() {
    let (server, mut page, mut second) = in_step();
    page.complete(Task::KeepStatistics(true)).unwrap();
    second.play("2b");
    second.send(Command::SetNickname("Ann".into()));
    second.browser.record(second.storage().owner.ledgers(), "a line of Ann's\n");
    second.sync();
    page.send(Event::Online);
    page.answer_one();
    page.start(Task::RenewCode { password: PASSWORD.into() });
    page.start(Task::Export);
    let late = [page.serve_one(), page.serve_one(), page.serve_one()];

    let mut other = page.other_tab();
    other.fail_requests();
    other.complete(SIGN_OUT).unwrap();
    other.create("bob");
    for reply in late {
        page.send(reply);
    }
    page.sync();
    assert_eq!((page.account().username(), page.account().recovery_code()), ("bob", None));
    assert!(page.is_fresh() && !page.account().keeps_statistics() && page.alerts().is_empty());
    assert!(server.boards("bob").is_empty() && server.settings("bob").is_empty());
    assert!(matches!(page.finished[..], [Ok(Outcome::Done), Err(_)]), "{:?}", page.finished);
}

#[test]
fn the_accounts_settings_win_even_where_it_has_left_the_default() {
    let (server, mut first, _) = in_step();
    let accounts = Settings { sound: true, ..Settings::default() };
    first.send(Command::ChangeSettings(accounts));
    first.sync();
    let mut page = visitor(&server, 3);
    page.send(Command::ChangeSettings(Settings { theme: Theme::Dark, ..Settings::default() }));
    page.complete(sign_in("ann", true)).unwrap();
    assert!(!page.sync() && !first.sync());
    assert_eq!([page.settings(), first.settings()], [accounts; 2]);
}

#[test]
fn a_new_account_begins_with_the_browsers_settings() {
    let server = AccountServer::default();
    let mut first = visitor(&server, 1);
    let chosen = Settings { theme: Theme::Dark, ..Settings::default() };
    first.send(Command::ChangeSettings(chosen));
    first.create("ann");
    first.sync();
    let mut second = signed_in(&server, 2);
    second.sync();
    assert_eq!(second.settings(), chosen);
}

#[test]
fn a_tab_that_sleeps_through_a_sign_in_and_out_does_not_keep_what_has_moved() {
    for is_reloaded in [false, true] {
        let mut page = visitor(&AccountServer::default(), 1);
        page.deal_and_play("ms1", "1a");
        page.send(Command::SetNickname("Ann".into()));
        let mut asleep = page.other_tab();
        page.create("ann");
        page.complete(SIGN_OUT).unwrap();
        if is_reloaded {
            asleep = page.browser.load(asleep.session.clone(), "");
        }
        asleep.send(Event::Shown);
        assert!(asleep.is_fresh() && page.is_fresh());
    }
}

#[test]
fn solved_puzzles_add_up_across_devices_whatever_the_switch_for_statistics() {
    let solve = |page: &mut Tab, word: &str| {
        let settings = vec![("puzzles-1".into(), word.into())];
        page.send(Command::Restore { saves: Vec::new(), settings });
    };
    let (server, mut first, mut second) = in_step();
    first.complete(Task::KeepStatistics(false)).unwrap();
    solve(&mut first, "1");
    solve(&mut second, "02");
    first.sync();
    second.sync();
    assert_eq!(server.settings("ann")["puzzles-1"], "12");

    let mut third = visitor(&server, 3);
    solve(&mut third, "4");
    third.complete(sign_in("ann", true)).unwrap();
    third.sync();
    third.sync();
    first.sync();
    for page in [first, third] {
        assert_eq!(page.storage().setting("puzzles-1").unwrap(), "52");
    }
}

#[test]
fn the_browser_keeps_the_settings_that_an_account_does_not_take_but_no_nickname() {
    let (server, ..) = in_step();
    let mut page = visitor(&server, 3);
    let chosen = Settings { theme: Theme::Dark, ..Settings::default() };
    page.send(Command::ChangeSettings(chosen));
    page.send(Command::SetLanguage("de".into()));
    page.send(Command::SetNickname("Ann".into()));
    page.complete(sign_in("ann", true)).unwrap();
    page.sync();
    assert_eq!((page.settings().theme, page.nickname()), (Settings::default().theme, "Ann"));
    assert_eq!(server.settings("ann")["name"], "Ann");
    page.complete(SIGN_OUT).unwrap();
    assert_eq!((page.settings(), page.nickname()), (chosen, ""));
    assert_eq!(page.storage().setting("language").unwrap(), "de");
}
