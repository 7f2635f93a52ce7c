//! A race while the server is down.

use freecell_app::Command;
use freecell_app::tables::{Notice, Progress, Status, TableCommand};
use freecell_table::{OTHER_VERSION, Strength, limits};

use super::races::racing;
use super::{at_table, visitor};
use crate::support::{Tab, TableServer, wait};

#[test]
fn moves_made_while_the_server_is_down_outlast_reloads_and_reach_it() {
    let (server, mut ann, mut ben) = racing();
    wait(10_000, &mut [&mut ann, &mut ben]);
    server.kill();
    for round in 1..=2 {
        for _ in 0..3 {
            ann.play_any();
        }
        let game = ann.game().to_link();
        ann.reload_after(30_000);
        assert!(ann.tables().is_returning());
        assert_eq!([ann.title(), ann.game().to_link()], ["race", &game]);
        assert_eq!(ann.clock_ms(ann.now()), Some(10_000 + round * 30_000));
    }
    ann.send(Command::Undo);
    let (game, total) = (ann.summary(), ann.game().total());
    server.start_again();
    wait(5_000, &mut [&mut ann, &mut ben]);
    ben.receive();
    assert_eq!([ann.title(), ann.summary()], ["race", &game]);
    assert_eq!((ben.member("Ann").total, ann.clock_ms(ann.now())), (total, Some(15_000)));
    assert!(ben.notices.contains(&Notice::OutageSkipped { ms: 60_000 }));
    assert_eq!(ann.tables().status(ann.now()), Some(Status::OutageSkipped));
    wait(8_000, &mut [&mut ann, &mut ben]);
    assert_eq!(ann.tables().status(ann.now()), None);
}

#[test]
fn bots_wait_through_an_outage_and_a_win_in_it_is_timed_at_its_start() {
    let (server, mut ann, _) = at_table(false);
    ann.send(TableCommand::AddBot(Strength::Sharp));
    ann.send(TableCommand::StartRace);
    ann.wait(limits::COUNTDOWN);
    ann.wait(30_000);
    let before = ann.member("Sharp bot").total;
    server.kill();
    ann.wait(60_000);
    ann.win();
    ann.wait(10 * 60_000);
    server.start_again();
    ann.wait(5_000);
    assert_eq!(Progress::of(ann.member("Ann")), Progress::Won { ms: 30_000 });
    // Its quickest move takes 350 ms.
    assert!((before..before + 15).contains(&ann.member("Sharp bot").total));

    ann.send(TableCommand::EndRace);
    assert_eq!(ann.tables().outage_in_results(), Some(11 * 60_000));
    ann.send(TableCommand::StartRace);
    ann.wait(limits::COUNTDOWN);
    ann.send(TableCommand::Resign);
    ann.send(TableCommand::EndRace);
    assert_eq!((ann.ranking().len(), ann.tables().outage_in_results()), (2, None));
}

#[test]
fn a_kept_board_gives_way_to_a_later_race_and_goes_with_the_seat() {
    let (server, mut ann, mut ben) = racing();
    ben.lose_network();
    ben.play_any();
    ann.wait(limits::HOST_ABSENCE);
    ann.send(TableCommand::Resign);
    ann.send(TableCommand::EndRace);
    ann.send(TableCommand::StartRace);
    ann.wait(limits::COUNTDOWN);
    ben.reload();
    assert_eq!([ben.title(), ben.summary()], ["race".into(), ann.summary()]);

    server.kill();
    ben.reload();
    ben.send(TableCommand::Leave);
    assert_eq!(ben.title(), "own game");
    assert_eq!(ben.storage().session.get("freecell:race"), None);
}

#[test]
fn the_reload_that_another_version_asks_for_loses_no_move() {
    let (server, mut ann, _) = racing();
    server.kill();
    ann.play_any();
    let game = ann.summary();
    server.start_again();
    server.refuse(Some(OTHER_VERSION.to_owned()));
    ann.wait(5_000);
    assert!(ann.tables().needs_reload());
    server.refuse(None);
    ann.reload();
    assert_eq!([ann.title(), ann.summary()], ["race", &game]);
}

/// Closes the tab, and returns to its seat in a new one.
fn carry_on_in_new_tab(page: &mut Tab) {
    page.close_on_server();
    page.reopen();
    page.open_friends();
    page.send(TableCommand::CarryOn);
}

#[test]
fn moves_and_chat_outlast_their_tab_whether_or_not_the_server_is_back() {
    let (server, mut ann, mut ben) = racing();
    server.kill();
    for text in ["one", "two"] {
        ann.play_any();
        ann.say(text);
    }
    let game = ann.summary();
    carry_on_in_new_tab(&mut ann);
    assert_eq!([ann.title(), ann.summary()], ["race", &game]);
    ann.play_any();
    let game = ann.summary();

    server.start_again();
    for _ in 0..2 {
        carry_on_in_new_tab(&mut ann);
        wait(5_000, &mut [&mut ann, &mut ben]);
        assert_eq!((ann.summary(), ben.member("Ann").total), (game.clone(), 3));
        assert!(ben.tables().chat().map(|chat| &chat.text).eq(["one", "two"]));
    }
}

#[test]
fn a_message_that_leaving_has_handed_back_is_not_sent_on_return() {
    let (_, mut ann, _) = at_table(true);
    ann.lose_network();
    ann.say("one");
    ann.send(TableCommand::Leave);
    carry_on_in_new_tab(&mut ann);
    assert_eq!((ann.names().len(), ann.tables().chat().count()), (2, 0));
}

#[test]
fn the_stored_copy_opens_for_its_own_seat_alone() {
    for (seat, is_opened) in [("table0 abc", true), ("table0 another", false)] {
        let server = TableServer::default();
        server.kill();
        let mut page = visitor(&server, 1);
        page.storage().set_setting("last-table", seat);
        let stored = include_str!("../../fixtures/last-unsent-v1.json");
        page.storage().set_setting("last-table-unsent", stored);
        carry_on_in_new_tab(&mut page);
        assert_eq!(page.summary() == "617 8a 8b 8h", is_opened);
        assert_eq!(page.tables().unsent_chat().eq(["Hello"]), is_opened);
    }
}
