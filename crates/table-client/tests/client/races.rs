//! Races on the server.

use freecell_table::{Refusal, Strength, limits};
use freecell_table_client::{Command, Event, Notice, Progress, Status, TableError};

use crate::page::{Network, Page, wait};
use crate::server::Server;
use crate::{at_table, person};

pub fn racing() -> (Server, Page, Page) {
    let (server, mut ann, mut ben) = at_table(true);
    ann.run(Command::StartRace);
    wait(limits::COUNTDOWN, &mut [&mut ann, &mut ben]);
    (server, ann, ben)
}

#[test]
fn a_race_counts_down_by_the_tables_clock_and_starts_everyone_on_the_same_deal() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.reload_after(7_000);
    ann.run(Command::StartRace);
    wait(2_500, &mut [&mut ann, &mut ben]);
    assert_eq!([&ann, &ben].map(|page| page.client.countdown(page.now())), [Some(3); 2]);
    wait(2_500, &mut [&mut ann, &mut ben]);
    wait(1_000, &mut [&mut ann, &mut ben]);
    for page in [&ann, &ben] {
        assert_eq!((page.title(), page.tab.clock_ms(page.now())), ("race".into(), Some(1_000)));
        assert!(page.done.has_uncovered_board && page.client.countdown(page.now()).is_none());
        assert!(page.done.notices.ends_with(&[Notice::CountdownStarted, Notice::RaceStarted]));
    }
    assert_eq!(ann.game(), ben.game());
}

#[test]
fn a_race_runs_to_its_results_while_the_players_own_game_waits() {
    let (_, mut ann, mut ben) = racing();
    ben.run(Command::LookAt(ann.me()));
    assert_eq!(ben.title(), "race");
    wait(3_000, &mut [&mut ann, &mut ben]);
    ann.win();
    ben.receive();
    assert_eq!(Progress::of(ben.member("Ann")), Progress::Won { ms: 3_000 });
    assert_eq!(ben.client.latest_notices(), [Notice::Won(person("Ann")), Notice::GraceStarted]);
    assert_eq!(ben.client.status(ben.now()), Some(Status::SecondsLeft(300)));

    ann.run(Command::LookAt(ben.me()));
    ben.play_any();
    ann.receive();
    assert_eq!((ann.title(), ann.game()), ("watching Ben".into(), ben.game()));

    ann.run(Command::ShowPanel(false));
    ben.run(Command::Resign);
    ann.receive();
    assert_eq!([ann.ranking(), ben.ranking()], [["Ann", "Ben"]; 2]);
    assert!(ann.client.is_panel_open() && ann.client.controls().is_rematch);
    ann.run(Command::ShowOwnGame);
    assert_eq!((ann.title(), ann.game()), ("own game".into(), "ms1 1a".into()));

    ann.run(Command::StartRace);
    wait(limits::COUNTDOWN, &mut [&mut ann, &mut ben]);
    assert_eq!((ben.title(), ben.tab.game().total()), ("race".into(), 0));
}

#[test]
fn a_racer_keeps_their_moves_and_clock_through_a_lost_connection_and_a_reload() {
    let (server, mut ann, _) = racing();
    let mut cy = Page::new(&server, 3);
    cy.join("table0", "Cy", true);
    assert_eq!(cy.client.error(), Some(&TableError::Refused(Refusal::WatchingDuringRace)));
    ann.play_any();
    ann.lose_network();
    ann.play_any();
    let game = ann.game();
    ann.network = Network::Up;
    ann.step(Event::Online);
    ann.reload_after(20_000);
    cy.receive();
    assert_eq!([ann.title(), ann.game(), cy.game()], ["race", &game, &game]);
    assert_eq!(ann.tab.clock_ms(ann.now()), Some(20_000));
}

#[test]
fn a_tab_that_slept_takes_up_the_moves_made_in_another() {
    let (_, mut first, _) = racing();
    first.lose_network();
    let mut second = first.other_tab();
    second.open_friends();
    second.run(Command::CarryOn);
    second.play_any();
    let game = second.game();
    first.network = Network::Up;
    first.step(Event::Online);
    second.receive();
    assert_eq!([first.title(), first.game()], ["race", &game]);
    assert_eq!(second.client.error(), Some(&TableError::Refused(Refusal::OtherTab)));
}

#[test]
fn the_host_may_end_a_race_once_only_bots_play() {
    let (_, mut ann, _) = at_table(false);
    ann.run(Command::AddBot(Strength::Gentle));
    assert_eq!(Progress::of(ann.member("Gentle bot")), Progress::Ready);
    ann.run(Command::StartRace);
    ann.wait(limits::COUNTDOWN);
    assert!(!ann.client.controls().end_race);
    ann.run(Command::Resign);
    assert_eq!(ann.client.status(ann.now()), Some(Status::CanWatch));
    assert!(ann.client.controls().end_race);
    ann.run(Command::EndRace);
    assert_eq!(ann.ranking(), ["Gentle bot", "Ann"]);
}
