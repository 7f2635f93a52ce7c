use freecell_engine::RunLimit::{Doubling, Linear};
use freecell_engine::{Pile, Position, Rules};
use freecell_solver::{DEFAULT_BUDGET, Mode, Search, Verdict, solve};

use crate::{microsoft, winning_length};

fn fast(position: &Position) -> Verdict {
    solve(position, Mode::Fast, DEFAULT_BUDGET).verdict
}

#[test]
fn the_eight_lost_deals_of_the_first_million_are_proven_lost() {
    for number in [11_982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948] {
        assert_eq!(fast(&microsoft(number, Doubling, 4)), Verdict::Unwinnable, "ms{number}");
    }
}

#[test]
fn deals_that_need_a_take_back_are_won_with_one() {
    for (number, cells) in [(4_266_168, 4), (6_332_629, 4), (575, 3), (2_240, 3)] {
        for mode in [Mode::Fast, Mode::SHORT] {
            let position = microsoft(number, Linear, cells);
            let verdict = solve(&position, mode, DEFAULT_BUDGET).verdict;
            winning_length(&position, &verdict);
            let Verdict::Winnable(line) = verdict else { unreachable!() };
            assert!(line.iter().any(|step| matches!(step.from(), Pile::Home(_))), "ms{number}");
        }
    }
}

#[test]
fn a_win_that_only_the_complete_search_finds_loses_its_needless_moves_in_short_mode() {
    let position = microsoft(4_266_168, Doubling, 4);
    let line = solve(&position, Mode::SHORT, DEFAULT_BUDGET).verdict;
    assert!(winning_length(&position, &line) < 120);
}

#[test]
fn deals_that_careless_autoplay_loses_are_won() {
    for (number, cells) in [(1_941, 4), (574_328, 0)] {
        let position = microsoft(number, Doubling, cells);
        winning_length(&position, &fast(&position));
    }
}

#[test]
fn both_rules_and_both_modes_agree_on_the_verdict() {
    for number in 1..=40 {
        for cells in 0..=4 {
            let is_won = [(Doubling, Mode::Fast), (Linear, Mode::Fast), (Linear, Mode::SHORT)].map(
                |(limit, mode)| {
                    let position = microsoft(number, limit, cells);
                    match solve(&position, mode, DEFAULT_BUDGET).verdict {
                        Verdict::Unknown => None,
                        Verdict::Unwinnable => Some(false),
                        verdict => Some(winning_length(&position, &verdict) > 0),
                    }
                },
            );
            assert!(is_won[0].is_some() && is_won == [is_won[0]; 3], "ms{number}, {cells} cells");
        }
    }
}

#[test]
fn no_search_stores_more_than_its_budget_or_guesses_when_it_runs_out() {
    for budget in [0, 1, 2, 100, 1_001, 5_000, 30_000, 45_000] {
        for mode in [Mode::Fast, Mode::SHORT, Mode::Optimal] {
            let answer = solve(&microsoft(11_982, Doubling, 4), mode, budget);
            assert_eq!((answer.verdict, answer.positions), (Verdict::Unknown, budget));
            let answer = solve(&microsoft(2, Doubling, 4), mode, budget);
            assert!(answer.positions <= budget && answer.verdict != Verdict::Unwinnable);
        }
    }
}

#[test]
fn a_search_with_room_does_not_charge_the_proof_for_the_quick_plans() {
    let position = microsoft(11_982, Doubling, 4);
    let needed = solve(&position, Mode::Fast, DEFAULT_BUDGET).positions;
    assert_eq!(solve(&position, Mode::Fast, needed - 1).verdict, Verdict::Unknown);
    let with_room = |room| Search::with_room(&position, Mode::Fast, room).run(usize::MAX).unwrap();
    assert_eq!(with_room(needed - 1).verdict, Verdict::Unwinnable);
    assert_eq!(with_room(1_000).verdict, Verdict::Unknown);
}

#[test]
fn slices_are_small_and_change_no_answer() {
    for (number, mode) in
        [(11_982, Mode::Fast), (1_941, Mode::Fast), (617, Mode::SHORT), (617, Mode::Optimal)]
    {
        let position = microsoft(number, Doubling, 4);
        let mut search = Search::new(&position, mode, 200_000);
        let (slices, answer) = (1..).find_map(|slices| Some((slices, search.run(100)?))).unwrap();
        assert_eq!(answer, solve(&position, mode, 200_000));
        assert!(slices * 200 >= answer.positions, "{slices} slices for {answer:?}");
        assert_eq!(search.run(1), Some(answer));
    }
}

#[test]
fn a_position_that_is_won_or_plays_itself_out_needs_no_search() {
    for (board, moves) in
        [("Founds: H-K C-K D-K S-K", 0), ("Founds: H-K C-K D-Q S-J\nKS QS\nKD", 3)]
    {
        let position = Position::parse(board, Rules::default()).unwrap();
        for mode in [Mode::Fast, Mode::SHORT, Mode::Optimal] {
            assert_eq!(winning_length(&position, &solve(&position, mode, 1).verdict), moves);
        }
    }
}

#[test]
fn more_effort_gives_shorter_lines_down_to_a_mean_under_79() {
    let totals = [Mode::Fast, Mode::Short { effort: 5_000 }, Mode::SHORT].map(|mode| {
        let positions = (5_001..=5_200).map(|number| microsoft(number, Doubling, 4));
        let length =
            |position| winning_length(&position, &solve(&position, mode, DEFAULT_BUDGET).verdict);
        positions.map(length).sum::<usize>()
    });
    assert!(totals[0] > totals[1] && totals[1] > totals[2] && totals[2] < 79 * 200, "{totals:?}");
}

#[test]
fn a_larger_budget_brings_the_bound_and_the_line_together() {
    let position = microsoft(1, Doubling, 4);
    let gaps = [1_000, 100_000, DEFAULT_BUDGET].map(|budget| {
        let answer = solve(&position, Mode::Optimal, budget);
        let (bound, moves) = (answer.bound.unwrap(), winning_length(&position, &answer.verdict));
        assert!(bound <= 81 && 81 <= moves, "{bound} to {moves} within {budget}");
        moves - bound
    });
    assert!(gaps[0] > gaps[1] && gaps[2] == 0, "{gaps:?}");
}

#[test]
fn a_two_cell_deal_with_millions_of_dead_ends_is_won_within_the_pages_room() {
    let position = microsoft(209, Doubling, 2);
    let answer = Search::with_room(&position, Mode::Fast, 1_500_000).run(usize::MAX).unwrap();
    winning_length(&position, &answer.verdict);
}
