//! Races against the computer, whose table is in the page and whose dealer is in a worker.

use freecell_app::tables::{Notice, TableCommand, TableError};
use freecell_app::{BOTS_KEY, Effect, Event, Now, StoreError};
use freecell_table::{Run, Strength, limits};

use super::visitor;
use crate::support::{Tab, TableServer};

fn awaiting_dealer() -> Tab {
    let mut page = visitor(&TableServer::default(), 1);
    page.play("1a");
    page.open_friends();
    page.send(TableCommand::RaceComputer { name: "You".into(), strength: Strength::Gentle });
    page
}

fn racing() -> Tab {
    let mut page = awaiting_dealer();
    page.answer_as_dealer();
    page.wait(limits::COUNTDOWN);
    page
}

#[test]
fn a_race_against_the_computer_runs_to_its_end_without_a_socket() {
    let mut page = awaiting_dealer();
    assert!(!page.is_in_friends_dialog() && page.tables().is_local());
    page.answer_as_dealer();
    assert_eq!((&page.dealer, page.tables().countdown(page.now())), (&None, Some(5)));
    page.wait(limits::COUNTDOWN);
    assert_eq!(page.title(), "race");
    page.play_any();
    page.wait(30_000);
    assert!(page.member("Gentle bot").total > 0);
    page.wait(limits::LONGEST_RACE);
    assert_eq!(page.ranking(), ["Gentle bot", "You"]);
    assert!(!page.notices.contains(&Notice::GraceStarted) && !page.tables().is_panel_open());

    page.send(TableCommand::Leave);
    assert_eq!((page.title(), page.summary()), ("own game".into(), "ms1 1a".into()));
    assert!(page.sockets().is_empty() && !page.storage().holds_seat());
}

#[test]
fn the_player_can_win_and_ask_for_a_rematch() {
    let mut page = racing();
    let deal = page.summary();
    page.win();
    assert!(page.tables().is_local_race_over());
    assert_eq!(page.tables().results()[0].run, Run::Won(0));
    assert_eq!(page.ranking(), ["You", "Gentle bot"]);
    page.send(TableCommand::StartRace);
    page.answer_as_dealer();
    page.wait(limits::COUNTDOWN);
    assert!(page.title() == "race" && page.summary() != deal);
}

#[test]
fn the_race_ends_the_moment_that_the_computer_wins() {
    let mut page = racing();
    let mut waited = 0;
    while page.tables().has_race() {
        page.wait(1000);
        waited += 1000;
    }
    assert!(matches!(page.tables().results()[0].run, Run::Won(ms) if waited - ms < 1000));
}

#[test]
fn a_late_deal_holds_the_countdown_and_costs_the_racers_no_time() {
    let mut page = awaiting_dealer();
    page.wait(30_000);
    assert_eq!((page.tables().countdown(page.now()), page.title()), (Some(1), "own game".into()));
    page.answer_as_dealer();
    assert_eq!((page.title(), page.clock_ms(page.now())), ("race".into(), Some(0)));
    assert_eq!(page.member("Gentle bot").total, 0);
}

#[test]
fn a_dealer_that_fails_calls_the_race_off_and_another_can_be_started() {
    let failures: [fn(&mut Tab); 3] = [
        |page| page.send(Event::DealerReplied(page.dealer.as_ref().unwrap().0, None)),
        |page| {
            page.send(Event::DealerReplied(page.dealer.as_ref().unwrap().0, Some("failed".into())));
        },
        |page| page.wait(60_000),
    ];
    for fail in failures {
        let mut page = awaiting_dealer();
        fail(&mut page);
        assert_eq!(page.tables().error(), Some(&TableError::DealerFailed));
        assert_eq!(page.tables().latest_notices(), [Notice::RaceCalledOff]);
        assert!(page.tables().is_local_race_over());

        page.send(TableCommand::StartRace);
        page.answer_as_dealer();
        page.wait(limits::COUNTDOWN);
        assert_eq!((page.title(), page.tables().error()), ("race".into(), None));
    }
}

#[test]
fn the_reply_for_a_race_that_was_left_is_dropped() {
    let mut page = awaiting_dealer();
    let (id, request) = page.dealer.clone().unwrap();
    page.send(TableCommand::Leave);
    assert_eq!(page.dealer, None);
    page.send(TableCommand::RaceComputer { name: "You".into(), strength: Strength::Gentle });
    page.send(Event::DealerReplied(id, freecell_table::dealer::answer(&request)));
    page.send(Event::DealerReplied(id, None));
    page.wait(limits::COUNTDOWN);
    assert_eq!((page.tables().countdown(page.now()), page.tables().error()), (Some(1), None));
}

#[test]
fn a_reload_during_the_countdown_asks_the_dealer_again() {
    let mut page = awaiting_dealer();
    page.reload_after(2_000);
    assert_eq!(page.tables().countdown(page.now()), Some(3));
    page.answer_as_dealer();
    page.wait(3_000);
    assert_eq!(page.title(), "race");
}

#[test]
fn a_race_runs_on_through_a_reload_as_if_the_page_had_stayed_open() {
    for ms in [40_000, 2 * limits::LONGEST_RACE] {
        let [mut open, mut reloaded] = [racing(), racing()];
        open.play_any();
        open.wait(ms);
        reloaded.play_any();
        reloaded.reload_after(ms);
        assert!(reloaded.tables().is_returning() && reloaded.tables().table().is_none());
        reloaded.answer_as_dealer();

        let state = |page: &Tab| {
            let (members, results) = (page.tables().members(), page.tables().results());
            (page.title(), page.summary(), members.to_vec(), results.to_vec())
        };
        assert_eq!(state(&reloaded), state(&open));
        assert_eq!(reloaded.clock_ms(reloaded.now()), open.clock_ms(open.now()));
    }
}

#[test]
fn a_resumed_race_can_be_played_while_the_dealer_is_at_work() {
    let mut page = racing();
    page.play_any();
    let game = page.summary();
    page.reload();
    assert_eq!([page.title(), page.summary()], ["race", &game]);
    page.play_any();
    let total = page.game().total();
    page.answer_as_dealer();
    assert_eq!(page.member("You").total, total);
}

#[test]
fn a_race_that_the_first_release_stored_goes_on_with_or_without_a_kept_board() {
    let kept = include_str!("../../fixtures/race-v1.json");
    for (kept, game) in [("", "617 8a 8b"), ("{", "617 8a 8b"), (kept, "617 8a 8b 8h")] {
        let mut page = visitor(&TableServer::default(), 1);
        let session = &page.storage().session;
        session.set(BOTS_KEY, include_str!("../../fixtures/bots-v1.json")).unwrap();
        session.set("freecell:race", kept).unwrap();
        page.reload_after(60_000);
        page.answer_as_dealer();
        assert_eq!([page.title(), page.summary()], ["race", game]);
        assert_eq!(page.clock_ms(page.now()), Some(55_000));
        assert!(page.member("Sharp bot").total > 0);
    }
}

#[test]
fn a_resumed_race_whose_dealer_fails_is_called_off() {
    let mut page = racing();
    page.reload();
    page.send(Event::DealerReplied(page.dealer.as_ref().unwrap().0, None));
    assert_eq!(page.tables().error(), Some(&TableError::DealerFailed));
    assert!(!page.tables().has_race() && page.tables().controls().start_race);
}

#[test]
fn a_race_that_cannot_be_stored_still_runs_and_a_damaged_one_is_dropped() {
    let mut page = racing();
    page.session.refuse(Some(StoreError::Full));
    page.play_any();
    assert!(page.member("You").total > 0);

    page.session.refuse(None);
    page.storage().session.set(BOTS_KEY, "{").unwrap();
    page.reload();
    assert!(!page.tables().is_local() && !page.storage().holds_seat());
}

#[test]
fn a_clock_that_is_put_back_asks_for_no_timer_that_a_browser_would_fire_at_once() {
    let server = TableServer::default();
    server.pass_time(1 << 40);
    let mut page = visitor(&server, 1);
    page.send(TableCommand::RaceComputer { name: "You".into(), strength: Strength::Gentle });
    page.answer_as_dealer();
    let now = Now { wall_ms: 0, steady_ms: page.now().steady_ms + limits::COUNTDOWN };
    assert_eq!(page.app.step(Event::Timer, now), [Effect::SetTimer { ms: 60_000 }]);
}
