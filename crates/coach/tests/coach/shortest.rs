use freecell_coach::{Answer, Needs, Outlook, Question, Reply};
use freecell_engine::{Game, Move};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};

use crate::{LIGHT, Table};

const SHORTEST: Needs = Needs { shortest: true, ..LIGHT };

/// By fast mode's line, which is long.
fn won(deal: &str) -> Table {
    let start = *Table::new(deal).game.start();
    let Verdict::Winnable(line) = solve(&start, Mode::Fast, DEFAULT_BUDGET).verdict else {
        panic!("{deal} can be won");
    };
    Table::new(&format!("{deal}&moves={}", Move::list(&line)))
}

fn shortest(table: &Table) -> Option<usize> {
    table.coach.shortest(&table.game).map(|game| game.moves().len())
}

#[test]
fn only_a_won_game_is_told_its_shortest_win() {
    let mut table = won("ms1");
    table.act(Game::undo);
    table.settle(&SHORTEST);
    assert!(!table.requests.iter().any(|asked| matches!(asked, Question::Shortest { .. })));
    table.act(Game::redo);
    table.settle(&SHORTEST);
    assert_eq!(shortest(&table), Some(81));
    table.act(Game::undo);
    assert_eq!(shortest(&table), None);
}

#[test]
fn the_proof_gives_way_to_other_work_and_then_comes_back() {
    let mut table = won("ms1");
    table.ask(&SHORTEST);
    table.work();
    table.settle(&Needs { par: true, ..SHORTEST });
    assert!(matches!(
        table.requests[..],
        [Question::Shortest { .. }, Question::Par { .. }, Question::Shortest { .. }]
    ));
    assert_eq!(shortest(&table), Some(81));
}

#[test]
fn nothing_is_claimed_without_a_proof_or_for_a_line_that_does_not_win() {
    for answer in [Answer::Nothing, Answer::Shortest(vec!["1a".to_owned()])] {
        let mut table = won("ms1");
        table.ask(&SHORTEST);
        table.receive(&Reply { id: 1, is_last: true, answer });
        table.ask(&SHORTEST);
        assert_eq!((shortest(&table), table.requests.len()), (None, 1));
    }
}

#[test]
fn the_second_half_of_a_review_is_exact() {
    let mut table = won("ms1");
    table.settle(&Needs { review: true, ..LIGHT });
    let moments = &table.coach.review().moments;
    for (played, moment) in moments.iter().enumerate().skip(moments.len() / 2) {
        let proven = solve(&table.game.position_after(played), Mode::Optimal, DEFAULT_BUDGET);
        assert_eq!(moment.outlook, Outlook::WinsIn(proven.bound.unwrap()), "after {played}");
    }
}
