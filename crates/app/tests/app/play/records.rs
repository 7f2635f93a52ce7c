//! What counts in the statistics.

use freecell_app::{
    Command, CostlyHelp, Dialog, Effect, Event, OWNER_KEY, OnLeaving, PlaybackControl, Store,
};
use freecell_engine::Variant;
use freecell_records::fact::Credit;
use freecell_records::{Ledger, Outcome};

use crate::support::{Browser, READY_TO_FINISH, TO_A_DEAD_END, Tab, WIN_617, save_of};

const BY_SOLVER: [Command; 2] =
    [Command::AcceptCost(CostlyHelp::ShowMe), Command::Playback(PlaybackControl::Step)];

fn lines(tab: &Tab) -> String {
    let lines = tab.effects.iter().filter_map(|effect| match effect {
        Effect::Record { lines, .. } => Some(lines.as_str()),
        _ => None,
    });
    lines.collect()
}

fn outcomes(tab: &Tab) -> Vec<Outcome> {
    let ledger = Ledger::read(&lines(tab), Variant::FreeCell);
    assert_eq!(ledger.unreadable, 0);
    ledger.records.iter().map(|record| record.outcome()).collect()
}

fn credit(tab: &Tab) -> Option<Credit> {
    Ledger::read(&lines(tab), Variant::FreeCell).records[0].win.map(|(_, credit)| credit)
}

fn dealt(deal: &str) -> Tab {
    let mut tab = Browser::default().open();
    tab.deal(deal);
    tab
}

#[test]
fn a_game_counts_from_its_first_move_with_one_line() {
    let mut tab = dealt("617");
    tab.press("8 1");
    assert_eq!(lines(&tab), "");
    tab.play("8a 8b");
    assert_eq!((lines(&tab).lines().count(), outcomes(&tab)), (1, vec![Outcome::Unfinished]));
}

#[test]
fn a_win_counts_once_whatever_is_undone_or_restarted() {
    let mut tab = dealt("617");
    tab.play(WIN_617);
    tab.press("ctrl+z ctrl+y");
    tab.send(Command::Restart);
    tab.play(WIN_617);
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!((outcomes(&tab), credit(&tab)), (vec![Outcome::Won], Some(Credit::First)));
    assert_eq!(tab.effects.iter().filter(|&effect| *effect == Effect::PersistStorage).count(), 1);
}

#[test]
fn a_review_after_the_win_takes_nothing_from_it() {
    let mut tab = Browser::default().open();
    tab.follow(READY_TO_FINISH);
    tab.play("1a ah");
    tab.send(Command::AutoFinish);
    tab.send(Command::OpenDialog(Dialog::Review));
    tab.answer_coach();
    let coach = tab.coach().unwrap();
    assert!(coach.review().better_move(0).is_some());
    assert_eq!((tab.aids(), coach.par()), (vec![], Some(Some(20))));
}

#[test]
fn a_tab_that_only_follows_a_game_records_nothing() {
    let browser = Browser::default();
    let mut tab = browser.open();
    tab.deal("617");
    let mut other = browser.open();
    tab.play(WIN_617);
    other.send(Event::StorageChanged);
    assert_eq!((other.game().total(), lines(&other).as_str()), (93, ""));
}

#[test]
fn only_giving_up_or_leaving_a_dead_end_is_a_loss() {
    for (moves, command, outcome) in [
        ("7a", Command::DealAtRandom(OnLeaving::Keep), Outcome::Unfinished),
        ("7a", Command::DealAtRandom(OnLeaving::LoseIfStuck), Outcome::Unfinished),
        ("7a", Command::DealAtRandom(OnLeaving::GiveUp), Outcome::Lost),
        (TO_A_DEAD_END, Command::Restart, Outcome::Unfinished),
        (TO_A_DEAD_END, Command::OpenDailyDeal { day: 1 }, Outcome::Unfinished),
        (TO_A_DEAD_END, Command::NewGame, Outcome::Lost),
    ] {
        let mut tab = dealt("39");
        tab.play(moves);
        tab.send(command.clone());
        assert_eq!((tab.game().total(), outcomes(&tab)), (0, vec![outcome]), "{command:?}");
    }
}

#[test]
fn a_restart_with_no_move_does_not_leave_a_dead_end() {
    for (moves, outcome) in [(TO_A_DEAD_END, Outcome::Lost), ("7a", Outcome::Unfinished)] {
        let mut tab = dealt("39");
        tab.play(moves);
        tab.send(Command::Restart);
        tab.send(Command::NewGame);
        assert_eq!(outcomes(&tab), [outcome]);
    }
}

#[test]
fn giving_up_counts_even_after_a_reset() {
    let mut tab = dealt("617");
    tab.play("8a");
    tab.effects.clear();
    tab.send(Event::StatisticsErased);
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(outcomes(&tab), [Outcome::Lost]);
}

#[test]
fn what_cannot_be_a_win_is_no_loss() {
    for (link, commands) in
        [(READY_TO_FINISH, &[][..]), ("deal=617&moves=8b", &[]), ("deal=617", &BY_SOLVER)]
    {
        let mut tab = Browser::default().open();
        tab.follow(link);
        tab.play("1a");
        for command in commands {
            tab.send(command.clone());
            tab.answer_coach();
        }
        assert!(!tab.counts());
        tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
        assert_eq!(outcomes(&tab), [Outcome::Uncounted], "{link}");
    }
}

#[test]
fn an_unwinnable_deal_is_no_loss_even_if_the_coach_finds_out_later() {
    let mut tab = dealt("ms11982");
    tab.play("1a");
    tab.send(Command::DealAtRandom(OnLeaving::GiveUp));
    assert_eq!(outcomes(&tab), [Outcome::Lost]);
    tab.answer_coach();
    assert_eq!(outcomes(&tab), [Outcome::Unwinnable]);
}

#[test]
fn imported_moves_and_the_solver_win_nothing_and_a_hint_is_an_aid() {
    let all_but_one = WIN_617.strip_suffix(" 8h").unwrap();
    let mut imported = dealt(&format!("617&moves={}", all_but_one.replace(' ', ",")));
    imported.play("8h");
    assert_eq!(outcomes(&imported), [Outcome::Uncounted]);

    for (commands, expected) in [
        (BY_SOLVER, (vec![Outcome::Uncounted], None)),
        ([Command::Hint, Command::Hint], (vec![Outcome::Won], Some(Credit::Aided))),
    ] {
        let mut tab = dealt("617");
        tab.play(all_but_one);
        for command in commands {
            tab.send(command);
            tab.answer_coach();
        }
        assert_eq!((outcomes(&tab), credit(&tab)), expected);
    }
}

#[test]
fn after_a_reset_the_open_game_counts_again_from_its_next_move() {
    let mut tab = dealt("617");
    tab.play("8a");
    let version = tab.statistics_version();
    tab.effects.clear();
    tab.send(Event::StatisticsErased);
    assert_ne!(tab.statistics_version(), version);
    tab.play("8b");
    assert_eq!(outcomes(&tab), [Outcome::Unfinished]);
}

#[test]
fn games_that_the_coach_missed_are_rated_and_then_shown_again() {
    let mut tab = dealt("617");
    let saves = [save_of("deal=ms11982", 1), save_of("deal=617", 2)];
    let version = tab.statistics_version();
    tab.send(Event::UnratedGames(saves.iter().map(|s| (s.id, s.game.to_link())).collect()));
    tab.answer_coach();
    let lines = lines(&tab);
    let rated: Vec<_> = lines.lines().map(|line| (&line[..16], line.rsplit(' ').next())).collect();
    let ids = saves.map(|save| save.id.to_string());
    assert_eq!(rated, [(ids[1].as_str(), Some("77")), (ids[0].as_str(), Some("lost"))]);
    assert_eq!(tab.statistics_version(), version + 1);
}

#[test]
fn the_lines_of_an_account_also_wait_to_be_sent() {
    let browser = Browser::default();
    browser.local.set(OWNER_KEY, "@7").unwrap();
    let mut tab = browser.open_ms1();
    tab.play("1a");
    let ledgers = vec!["@7".to_owned(), "@7-unsent".to_owned()];
    assert!(tab.effects.contains(&Effect::Record { ledgers, lines: lines(&tab) }));
}
