//! Which board each device ends with.

use freecell_app::account::Saved;
use freecell_app::{Chunk, Command, Dialog, Event, Remark};
use freecell_engine::Aid;

use super::in_step;
use super::signed_in;
use crate::support::{DEVICE, summary};

#[test]
fn an_undo_is_taken_though_it_is_shorter_and_from_a_slower_clock() {
    let (server, mut first, mut second) = in_step();
    first.play("2b 3c");
    first.pass_time(90_000);
    first.send(Event::Hidden);
    first.sync();
    first.send(Event::Shown);
    second.sync();
    second.send(Command::Undo);
    second.sync();
    server.set_played_at(1);
    assert!(!first.sync());
    assert_eq!((first.boards(), first.own().save().clock_ms), (vec!["ms1 1a 2b".into()], 90_000));
}

#[test]
fn the_clock_and_aids_follow_without_a_move() {
    let (_, mut first, mut second) = in_step();
    first.pass_time(5_000);
    first.send(Event::StorageChanged);
    assert!(!first.sync() && !second.sync());
    assert_eq!(second.own().save().clock_ms, 0, "a running clock is no reason to send");
    first.send(Command::Hint);
    first.answer_coach();
    assert!(!first.sync() && !second.sync());
    assert_eq!(second.own().save().clock_ms, 5_000);
    assert!(second.game().aids().any(|aid| aid == Aid::Hint));
}

#[test]
fn either_choice_leaves_both_boards_on_both_devices() {
    for (is_same_game, takes) in [(true, true), (true, false), (false, true), (false, false)] {
        let (_, mut first, mut second) = in_step();
        first.play("2b");
        first.sync();
        if is_same_game {
            second.play("3b");
        } else {
            second.deal_and_play("ms2", "3b");
        }
        let mut boards = [second.boards().remove(0), "ms1 1a 2b".to_owned()];
        boards.rotate_left(takes.into());

        assert!(second.sync() && second.sync());
        second.choose(takes);
        assert!(!second.sync() && !first.sync());
        assert_eq!([first.boards(), second.boards()], [boards.clone(), boards]);
    }
}

#[test]
fn a_game_under_way_is_never_left_for_a_checkpoint_that_knows_nothing_of_it() {
    let (server, ..) = in_step();
    let mut newcomer = signed_in(&server, 3);
    newcomer.deal_and_play("ms2", "3b");
    newcomer.reopen();
    assert!(newcomer.sync());
    assert_eq!(newcomer.boards(), ["ms2 3b"]);
}

#[test]
fn a_device_with_nothing_new_follows_to_the_next_game_and_learns_how_the_last_ended() {
    let (_, mut first, mut second) = in_step();
    second.play("2b");
    second.sync();
    second.deal_and_play("ms2", "3b");
    second.sync();
    first.reopen();
    assert!(!first.sync());
    assert_eq!(first.boards(), ["ms2 3b", "ms1 1a 2b"]);
}

#[test]
fn a_lost_reply_asks_nothing() {
    let (_, mut first, mut second) = in_step();
    first.play("2b");
    first.send_unanswered();
    first.deal_and_play("ms2", "3b");
    assert!(!first.sync());

    first.play("4a");
    first.send_unanswered();
    second.sync();
    second.deal_and_play("ms3", "1a");
    second.sync();
    first.reopen();
    assert!(!first.sync());
    assert_eq!(first.boards(), ["ms3 1a", "ms2 3b 4a", "ms1 1a 2b"]);
}

#[test]
fn a_deal_that_was_just_asked_for_stays_and_the_checkpoint_waits_behind_it() {
    let (_, mut first, mut second) = in_step();
    first.play("2b");
    first.sync();
    second.deal_and_play("ms2", "");
    assert!(!second.sync());
    assert_eq!(second.boards(), ["ms2", "ms1 1a 2b"]);
}

#[test]
fn a_date_from_the_future_does_not_put_a_game_first() {
    let (server, _, mut second) = in_step();
    server.set_played_at(i64::MAX);
    let mut newcomer = signed_in(&server, 3);
    newcomer.deal_and_play("ms2", "3b");
    newcomer.sync();
    newcomer.choose(false);
    newcomer.reopen();
    assert_eq!(newcomer.boards(), ["ms2 3b", "ms1 1a"]);
    assert!(!newcomer.sync() && !second.sync());
}

#[test]
fn the_last_moves_of_a_game_that_was_left_offline_follow_too() {
    let (_, mut first, mut second) = in_step();
    first.play("2b");
    first.deal_and_play("ms2", "3b");
    assert!(!first.sync() && !second.sync());
    assert_eq!(second.boards(), ["ms2 3b", "ms1 1a 2b"]);
}

#[test]
fn a_fork_that_the_other_device_has_left_is_kept_once_on_each() {
    let (_, mut first, mut second) = in_step();
    first.play("2b");
    second.play("3b");
    second.sync();
    second.deal_and_play("ms2", "");
    second.sync();
    assert!(!first.sync() && !second.sync());
    assert_eq!([first.boards(), second.boards()], [["ms1 1a 2b", "ms1 1a 3b"]; 2]);
}

#[test]
fn a_tab_on_another_game_does_not_settle_a_fork_for_the_player() {
    let (_, mut first, mut second) = in_step();
    let mut other_tab = first.browser.open();
    first.deal_and_play("ms2", "3b");
    first.sync();
    other_tab.play("2b");
    second.play("3b");
    second.sync();
    second.choose(false);
    second.sync();
    assert!(first.sync());
    other_tab.send(Event::StorageChanged);
    assert_eq!(summary(other_tab.game()), "ms1 1a 2b");
    assert_eq!(
        other_tab.own().fork().map(|fork| summary(&fork.game)).as_deref(),
        Some("ms1 1a 3b")
    );
}

#[test]
fn a_game_from_another_device_waits_for_a_dialog_about_the_open_one() {
    let (_, mut first, mut second) = in_step();
    second.send(Command::OpenDialog(Dialog::Share));
    first.play("2b");
    assert!(!first.sync() && !second.sync());
    assert_eq!(second.boards(), ["ms1 1a"]);
    second.send(Command::CloseDialog);
    assert_eq!(second.boards(), ["ms1 1a 2b"]);
    assert_eq!(
        second.remark(),
        Some(&Remark::CarriedOn { device: freecell_account::Device::from_stored(DEVICE) })
    );
}

#[test]
fn a_move_made_before_the_client_has_loaded_is_sent_or_asked_about() {
    for has_other_moved in [false, true] {
        let (server, first, mut second) = in_step();
        if has_other_moved {
            second.play("3b");
            second.sync();
        }
        let mut first = first.browser.open();
        first.play("2b");
        first.load(Chunk::Online);
        assert_eq!(first.saved(), Saved::Here);
        assert_eq!(first.sync(), has_other_moved);
        assert_eq!(first.boards(), ["ms1 1a 2b"]);
        let expected = match has_other_moved {
            true => (Saved::Waiting, true, vec!["ms1 1a 3b".to_owned()]),
            false => (Saved::InAccount, false, first.boards()),
        };
        assert_eq!((first.saved(), first.status().awaits_choice, server.boards("ann")), expected);
    }
}

#[test]
fn a_left_game_that_forked_to_the_same_board_is_not_passed_back_and_forth() {
    let (server, mut first, mut second) = in_step();
    for page in [&mut first, &mut second] {
        page.play("2b");
        page.deal_and_play("ms2", "");
    }
    let revisions = [0; 4].map(|_| {
        assert!(!first.sync() && !second.sync());
        server.select("SELECT '' || max(revision) FROM checkpoints", [])
    });
    assert_eq!(revisions[2], revisions[3]);
}

#[test]
fn the_board_that_a_choice_replaces_reaches_the_account_together_with_that_choice() {
    let (server, mut first, mut second) = in_step();
    let mut other_tab = second.browser.open();
    first.play("2b");
    first.sync();
    second.play("3b");
    other_tab.play("4b");
    second.send(Event::StorageChanged);
    second.choose(false);
    assert!(second.sync());
    second.choose(false);
    second.send(Event::Online);
    second.answer_one();
    assert_eq!(server.boards("ann"), ["ms1 1a 2b", "ms1 1a 3b"]);
}

#[test]
fn a_game_from_a_device_with_a_fast_clock_goes_behind_the_open_one() {
    let (server, mut first, mut second) = in_step();
    first.deal_and_play("ms2", "1a");
    first.sync();
    server.set_played_at(1 << 50);
    second.play("2b");
    assert!(second.sync());
    assert_eq!(second.conflict().unwrap().device.unwrap().to_string(), DEVICE);
    second.choose(false);
    assert_eq!(second.browser.open().boards(), ["ms1 1a 2b", "ms2 1a"]);
}
