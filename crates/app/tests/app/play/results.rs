//! Every place that says how the player did says the same.

use freecell_app::{Command, CostlyHelp, Event, OnLeaving, PlaybackControl};
use freecell_engine::{Aid, Game, Variant};
use freecell_records::fact::Credit;
use freecell_records::{Blunder, Ledger, Statistics, Win, seen};

use crate::support::{BEFORE_A_BLUNDER, Browser, Tab, WIN_617};

const DAY: u32 = 20_000;

fn lines(tab: &Tab) -> String {
    Vec::from_iter(tab.statistics()).join("\n")
}

fn ledger(tab: &Tab) -> Ledger {
    Ledger::read(&lines(tab), Variant::FreeCell)
}

fn won_617() -> String {
    format!("617&moves={}", Vec::from_iter(WIN_617.split_whitespace()).join(","))
}

fn win_617(tab: &mut Tab) -> Win {
    tab.deal("617");
    tab.play(WIN_617);
    Win::of(tab.own().save())
}

#[test]
fn todays_deal_has_the_usual_rules_and_no_imported_moves() {
    let number = Game::daily(DAY).deal().unwrap();
    let mut tab = Browser::default().open();
    for rules in ["rule=linear", "cells=3", "game=bakers"] {
        tab.deal(&format!("{number}&{rules}"));
        assert!(!tab.game().is_daily(DAY), "{rules}");
    }
    tab.send(Command::OpenDailyDeal { day: DAY });
    tab.play("1a");
    tab.deal(&format!("{number}&moves=2a"));
    tab.send(Command::OpenDailyDeal { day: DAY });
    assert!(tab.game().is_daily(DAY) && tab.counts());
    assert_eq!(tab.summary(), format!("{number} 1a"));
}

#[test]
fn the_score_is_the_winning_line_in_bests_and_medians_too() {
    let mut tab = Browser::default().open();
    tab.deal("617");
    tab.play("1a");
    tab.send(Command::Undo);
    tab.play(WIN_617);
    let (win, statistics) = (Win::of(tab.own().save()), Statistics::of(&ledger(&tab)));
    assert_eq!((win.moves, u64::from(tab.game().total())), (93, 95));
    assert_eq!((statistics.median_moves, statistics.bests[4].unwrap().moves), (Some(93), 93));
}

#[test]
fn a_shorter_second_win_is_the_one_to_quote() {
    let mut tab = Browser::default().open();
    tab.deal("617");
    tab.play("8a ab ba");
    tab.play(WIN_617.strip_prefix("8a ").unwrap());
    tab.send(Command::Restart);
    tab.play(WIN_617);
    let ledger = ledger(&tab);
    assert_eq!(ledger.records[0].first_win().unwrap().moves, 95);
    assert_eq!(ledger.shortest_win("deal=617"), Some(Win::of(tab.own().save())));
}

#[test]
fn whoever_has_seen_a_solution_wins_with_help_here_and_wherever_the_statistics_go() {
    let watch_challenger = |tab: &mut Tab| {
        let won = Game::from_link(&format!("deal={}", won_617())).unwrap();
        tab.follow(&won.to_challenge("Ann", 9000).unwrap().to_link());
        tab.send(Command::AcceptCost(CostlyHelp::Replay));
    };
    let watch_solver = |tab: &mut Tab| {
        tab.deal("617");
        tab.send(Command::AcceptCost(CostlyHelp::ShowMe));
        tab.answer_coach();
        tab.send(Command::Playback(PlaybackControl::Step));
    };
    let import_win = |tab: &mut Tab| tab.deal(&won_617());
    for see in [watch_challenger, watch_solver, import_win] {
        let mut tab = Browser::default().open();
        see(&mut tab);
        tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
        let mut elsewhere = Browser::default().open();
        elsewhere.send(Event::SolutionsSeen(seen::names(&lines(&tab))));
        for tab in [&mut tab, &mut elsewhere] {
            let win = win_617(tab);
            assert_eq!((win.credit, tab.aids()), (Credit::Aided, vec![Aid::Hint]));
            let ledger = ledger(tab);
            assert_eq!((ledger.shortest_win("deal=617"), ledger.unreadable), (Some(win), 0));
        }
    }
}

#[test]
fn with_the_light_off_a_lost_game_returns_as_a_puzzle_once_it_is_left() {
    let mut tab = Browser::default().open();
    tab.change_settings(|settings| settings.light = freecell_app::LightMode::Never);
    tab.deal(BEFORE_A_BLUNDER);
    tab.play("68");
    tab.answer_coach();
    assert_eq!((Blunder::unsaved(&lines(&tab), 0).due, tab.aids()), (vec![], vec![Aid::Imported]));
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(Blunder::unsaved(&lines(&tab), 0).due[0].played.to_string(), "68");
}
