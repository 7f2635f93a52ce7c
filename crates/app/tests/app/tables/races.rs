//! Races on the server.

use freecell_app::tables::{Notice, Progress, Status, TableCommand, TableError};
use freecell_app::{Effect, Event};
use freecell_table::{Refusal, Strength, limits};

use super::visitor;
use super::{at_table, person};
use crate::support::{Network, Tab, TableServer, wait};

pub fn racing() -> (TableServer, Tab, Tab) {
    let (server, mut ann, mut ben) = at_table(true);
    ann.send(TableCommand::StartRace);
    wait(limits::COUNTDOWN, &mut [&mut ann, &mut ben]);
    (server, ann, ben)
}

#[test]
fn a_race_counts_down_by_the_tables_clock_and_starts_everyone_on_the_same_deal() {
    let (_, mut ann, mut ben) = at_table(true);
    ben.reload_after(7_000);
    ann.send(TableCommand::StartRace);
    wait(2_500, &mut [&mut ann, &mut ben]);
    assert_eq!([&ann, &ben].map(|page| page.tables().countdown(page.now())), [Some(3); 2]);
    wait(2_500, &mut [&mut ann, &mut ben]);
    wait(1_000, &mut [&mut ann, &mut ben]);
    for page in [&ann, &ben] {
        assert_eq!((page.title(), page.clock_ms(page.now())), ("race".into(), Some(1_000)));
        assert!(
            page.effects.contains(&Effect::UncoverBoard)
                && page.tables().countdown(page.now()).is_none()
        );
        assert!(page.notices.ends_with(&[Notice::CountdownStarted, Notice::RaceStarted]));
    }
    assert_eq!(ann.summary(), ben.summary());
}

#[test]
fn a_race_runs_to_its_results_while_the_players_own_game_waits() {
    let (_, mut ann, mut ben) = racing();
    ben.send(TableCommand::LookAt(ann.me()));
    assert_eq!(ben.title(), "race");
    wait(3_000, &mut [&mut ann, &mut ben]);
    ann.win();
    ben.receive();
    assert_eq!(Progress::of(ben.member("Ann")), Progress::Won { ms: 3_000 });
    assert_eq!(ben.tables().latest_notices(), [Notice::Won(person("Ann")), Notice::GraceStarted]);
    assert_eq!(ben.tables().status(ben.now()), Some(Status::SecondsLeft(300)));

    ann.send(TableCommand::LookAt(ben.me()));
    ben.play_any();
    ann.receive();
    assert_eq!((ann.title(), ann.summary()), ("watching Ben".into(), ben.summary()));

    ann.send(TableCommand::ShowPanel(false));
    ben.send(TableCommand::Resign);
    ann.receive();
    assert_eq!([ann.ranking(), ben.ranking()], [["Ann", "Ben"]; 2]);
    assert!(ann.tables().is_panel_open() && ann.tables().controls().is_rematch);
    ann.send(TableCommand::ShowOwnGame);
    assert_eq!((ann.title(), ann.summary()), ("own game".into(), "ms1 1a".into()));

    ann.send(TableCommand::StartRace);
    wait(limits::COUNTDOWN, &mut [&mut ann, &mut ben]);
    assert_eq!((ben.title(), ben.game().total()), ("race".into(), 0));
}

#[test]
fn a_racer_keeps_their_moves_and_clock_through_a_lost_connection_and_a_reload() {
    let (server, mut ann, _) = racing();
    let mut cy = visitor(&server, 3);
    cy.join("table0", "Cy", true);
    assert_eq!(cy.tables().error(), Some(&TableError::Refused(Refusal::WatchingDuringRace)));
    ann.play_any();
    ann.lose_network();
    ann.play_any();
    let game = ann.summary();
    ann.network = Network::Up;
    ann.send(Event::Online);
    ann.reload_after(20_000);
    cy.receive();
    assert_eq!([ann.title(), ann.summary(), cy.summary()], ["race", &game, &game]);
    assert_eq!(ann.clock_ms(ann.now()), Some(20_000));
}

#[test]
fn a_tab_that_slept_takes_up_the_moves_made_in_another() {
    let (_, mut first, _) = racing();
    first.lose_network();
    let mut second = first.other_tab();
    second.open_friends();
    second.send(TableCommand::CarryOn);
    second.play_any();
    let game = second.summary();
    first.network = Network::Up;
    first.send(Event::Online);
    second.receive();
    assert_eq!([first.title(), first.summary()], ["race", &game]);
    assert_eq!(second.tables().error(), Some(&TableError::Refused(Refusal::OtherTab)));
}

#[test]
fn the_host_may_end_a_race_once_only_bots_play() {
    let (_, mut ann, _) = at_table(false);
    ann.send(TableCommand::AddBot(Strength::Gentle));
    assert_eq!(Progress::of(ann.member("Gentle bot")), Progress::Ready);
    ann.send(TableCommand::StartRace);
    ann.wait(limits::COUNTDOWN);
    assert!(!ann.tables().controls().end_race);
    ann.send(TableCommand::Resign);
    assert_eq!(ann.tables().status(ann.now()), Some(Status::CanWatch));
    assert!(ann.tables().controls().end_race);
    ann.send(TableCommand::EndRace);
    assert_eq!(ann.ranking(), ["Gentle bot", "Ann"]);
}

#[test]
fn end_race_says_why_it_must_wait_until_the_racer_is_back() {
    let (_, mut ann, mut ben) = racing();
    ann.send(TableCommand::Resign);
    ben.lose_network();
    ann.receive();
    ann.send(TableCommand::EndRace);
    assert_eq!(ann.tables().error(), Some(&TableError::Refused(Refusal::RacerJustGone)));
    ben.network = Network::Up;
    wait(20_000, &mut [&mut ann, &mut ben]);
    assert_eq!(ann.tables().error(), None);
}

#[test]
fn a_refusal_goes_when_its_reason_does() {
    let (_, mut ann, mut ben) = at_table(false);
    ann.send(TableCommand::StartRace);
    assert_eq!(ann.tables().error(), Some(&TableError::Refused(Refusal::NoRival)));
    ben.send(TableCommand::Sit);
    ann.receive();
    assert_eq!(ann.tables().error(), None);
}

#[test]
fn leaving_hands_back_a_message_that_the_table_never_got() {
    let (_, mut ann, _ben) = at_table(true);
    ann.lose_network();
    ann.send(TableCommand::TypeChat("Back soon".into()));
    ann.send(TableCommand::SendChat);
    ann.send(TableCommand::Leave);
    assert!(ann.is_in_friends_dialog());
    assert_eq!(ann.tables().draft(), "Back soon");
}
