//! A game that is given up goes from every device that has not played it further.

use freecell_app::{Chunk, Command};

use super::in_step;
use crate::support::give_up_for;

#[test]
fn a_game_that_is_given_up_goes_from_every_device_and_never_returns() {
    for is_reply_lost in [false, true] {
        let (_, mut first, mut second) = in_step();
        first.play("2b");
        if is_reply_lost {
            first.send_unanswered();
        }
        first.give_up_for("ms2");
        first.reopen();
        assert!(!first.sync() && !second.sync());
        assert_eq!([first.boards(), second.boards()], [["ms2"], ["ms2"]]);
    }
}

#[test]
fn giving_up_spares_a_board_that_has_gone_further_elsewhere() {
    for is_sent_first in [false, true] {
        let (_, mut first, mut second) = in_step();
        second.play("2b");
        first.give_up_for("ms2");
        if is_sent_first {
            second.sync();
        }
        for _ in 0..2 {
            assert!(!first.sync() && !second.sync());
        }
        for device in [first, second] {
            assert!(device.boards().contains(&"ms1 1a 2b".into()), "{:?}", device.boards());
        }
    }
}

#[test]
fn taking_back_a_game_that_was_given_up_ends_the_sending() {
    let (_, mut first, mut second) = in_step();
    first.give_up_for("ms2");
    first.play("3b");
    second.play("2b");
    assert!(!second.sync() && first.sync());
    first.choose(true);
    assert!(!first.sync());
    assert_eq!(first.boards(), ["ms1 1a 2b", "ms2 3b"]);
}

#[test]
fn the_board_that_was_not_chosen_stays_on_a_device_that_hears_late() {
    let (_, mut first, mut second) = in_step();
    first.play("2b");
    second.play("3b");
    assert!(!second.sync() && first.sync());
    first.choose(false);
    first.sync();
    first.give_up_for("ms2");
    assert!(!first.sync() && !second.sync());
    assert_eq!(second.boards(), ["ms2", "ms1 1a 3b"]);
}

#[test]
fn giving_up_before_the_client_has_loaded_counts_too() {
    let (_, first, mut second) = in_step();
    let mut first = first.browser.open();
    first.send(give_up_for("ms2"));
    first.load(Chunk::Online);
    assert!(!first.sync() && !second.sync());
    assert_eq!([first.boards(), second.boards()], [["ms2"], ["ms2"]]);
}

#[test]
fn a_game_that_was_given_up_and_is_stored_again_is_not_sent_for_ever() {
    let (_, mut page, _) = in_step();
    let save = page.own().save().clone();
    page.give_up_for("ms2");
    page.send(Command::Restore { saves: vec![save], settings: Vec::new() });
    assert!(!page.sync());
}
