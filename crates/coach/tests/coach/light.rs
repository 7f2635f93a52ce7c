use freecell_coach::{LastWinnable, Light, Needs, Question};
use freecell_engine::Game;
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::{BEFORE_A_BLUNDER, LIGHT, Table};

#[test]
fn the_light_agrees_with_the_solver_however_replies_and_moves_interleave() {
    let mut rng = Pcg32::new(4, 4);
    let (mut winnable, mut lost) = (0, 0);
    for number in 1..=30 {
        let mut table = Table::new(&format!("ms{number}&cells=3"));
        let mut in_transit = Vec::new();
        for _ in 0..150 {
            let moves = table.game.position().legal_moves();
            match rng.random_range(0..5) {
                0 | 1 if table.game.can_undo() => table.act(Game::undo),
                2 if table.game.can_redo() => table.act(Game::redo),
                _ if moves.is_empty() => table.act(Game::undo),
                _ => table.play(&moves[rng.random_range(0..moves.len())].to_string()),
            }
            for _ in 0..rng.random_range(0..6) {
                for reply in in_transit.drain(..) {
                    table.receive(&reply);
                }
                table.ask(&LIGHT);
                if let Some(reply) = table.searcher.work() {
                    in_transit.push(reply);
                }
            }
            let light = table.coach.light();
            if light != Light::Thinking {
                let verdict = solve(table.game.position(), Mode::Fast, DEFAULT_BUDGET).verdict;
                assert_eq!(
                    light.is_lost(),
                    verdict == Verdict::Unwinnable,
                    "{}",
                    table.game.to_link()
                );
                *if light.is_lost() { &mut lost } else { &mut winnable } += 1;
            }
        }
    }
    assert!(winnable > 500 && lost > 500, "{winnable} winnable, {lost} lost");
}

#[test]
fn undo_and_redo_need_no_search() {
    let mut table = Table::new(BEFORE_A_BLUNDER);
    table.settle(&LIGHT);
    table.play("68");
    table.settle(&LIGHT);
    table.requests.clear();
    for (action, light) in [
        (Game::undo as fn(&mut Game) -> bool, Light::Winnable),
        (Game::undo, Light::Winnable),
        (Game::redo, Light::Winnable),
        (Game::redo, Light::NoLongerWinnable),
    ] {
        table.act(action);
        table.ask(&LIGHT);
        assert_eq!(table.coach.light(), light);
    }
    assert_eq!(table.requests, []);
}

#[test]
fn a_hard_win_is_found_once_and_then_reused() {
    let mut table = Table::new("ms1941");
    table.settle(&LIGHT);
    assert!(table.slices > 10);
    let Verdict::Winnable(line) = solve(table.game.start(), Mode::Fast, DEFAULT_BUDGET).verdict
    else {
        panic!("ms1941 can be won");
    };
    for step in &line[..10] {
        table.play(&step.to_string());
        table.slices = 0;
        table.settle(&LIGHT);
        assert_eq!((table.coach.light(), table.slices), (Light::Winnable, 1));
    }
}

#[test]
fn the_last_winnable_position_is_found_in_a_game_that_was_opened_already_lost() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68,ad,da,ad,da,ad"));
    table.settle(&LIGHT);
    assert_eq!(table.coach.last_winnable(), Some(LastWinnable { moves: 26, is_exact: true }));
    assert!(table.requests.len() <= 7, "{:?}", table.requests);
}

#[test]
fn a_lost_deal_has_no_winnable_position() {
    let mut table = Table::new("ms11982&moves=1a");
    table.settle(&LIGHT);
    assert_eq!((table.coach.light(), table.coach.last_winnable()), (Light::NeverWinnable, None));
}

#[test]
fn the_light_takes_the_searcher_from_par_and_review() {
    let everything = Needs { par: true, review: true, grade: true, ..LIGHT };
    let mut table = Table::new("ms1&moves=1a");
    table.ask(&everything);
    table.work();
    table.ask(&everything);
    table.work();
    table.play("2b");
    table.settle(&everything);
    use Question::{Grade, Par, Review, Verdict};
    assert!(
        matches!(
            table.requests[..],
            [Verdict { .. }, Par { .. }, Verdict { .. }, Par { .. }, Review { .. }, Grade { .. }]
        ),
        "{:?}",
        table.requests
    );
}

#[test]
fn a_reply_about_an_earlier_position_is_ignored() {
    let mut table = Table::new(BEFORE_A_BLUNDER);
    table.ask(&LIGHT);
    table.play("68");
    while table.searcher.is_busy() {
        table.work();
    }
    assert_eq!(table.coach.light(), Light::Thinking);
    table.settle(&LIGHT);
    assert_eq!(table.coach.light(), Light::NoLongerWinnable);
}

#[test]
fn a_forgotten_question_is_asked_again() {
    let mut table = Table::new("617");
    let question = table.coach.next_question(&table.game, &LIGHT).unwrap();
    assert_eq!(table.coach.next_question(&table.game, &LIGHT), None);
    table.coach.forget_question();
    assert!(!table.coach.is_waiting());
    assert_eq!(table.coach.next_question(&table.game, &LIGHT), Some(question));
}

#[test]
fn the_searcher_rests_when_nothing_is_needed() {
    let mut table = Table::new("ms11982");
    table.ask(&LIGHT);
    table.work();
    table.ask(&Needs::default());
    assert!(!table.searcher.is_busy() && !table.coach.is_waiting());
    table.settle(&LIGHT);
    assert_eq!(table.coach.light(), Light::NeverWinnable);
}
