//! The stored puzzles, against the engine alone where that is affordable.

use std::collections::HashSet;

use freecell_engine::{Move, Pile, Position};
use freecell_solver::puzzles::{NoSuchPuzzle, Puzzle};
use freecell_solver::{Goal, Mode, Verdict, fewest_moves, solve};
use sha2::{Digest, Sha256};

fn all() -> impl Iterator<Item = Puzzle> {
    (1..=Puzzle::COUNT).map(|number| Puzzle::numbered(number).unwrap())
}

fn after(position: &Position, moves: &[Move]) -> Position {
    let mut position = *position;
    for &next in moves {
        assert_eq!(position.play(next), Ok(next));
    }
    position
}

/// The same for any order of the columns and cells.
fn shape(position: &Position) -> Vec<(bool, Vec<usize>)> {
    let cards = |pile| position.cards(pile).iter().map(|card| card.index()).collect();
    let in_play = position.piles().filter(|pile| !matches!(pile, Pile::Home(_)));
    let mut piles: Vec<_> = in_play.map(|it| (matches!(it, Pile::Cell(_)), cards(it))).collect();
    piles.sort();
    piles
}

/// Tries every line of the moves that are allowed, with no bound and no shortcut.
fn plain_search(puzzle: &Puzzle, limit: usize, is_allowed: fn(&Move) -> bool) -> Option<usize> {
    let (mut seen, mut level) = (HashSet::from([shape(&puzzle.position)]), vec![puzzle.position]);
    (1..=limit).find(|_| {
        let children = level.iter().flat_map(|position| {
            let moves = position.legal_moves().into_iter().filter(is_allowed);
            moves.map(|next| after(position, &[next]))
        });
        level = children.filter(|child| seen.insert(shape(child))).collect();
        level.iter().any(|position| puzzle.goal.is_reached(position))
    })
}

#[test]
fn each_number_gives_the_same_puzzle_for_ever() {
    let mut digest = Sha256::new();
    for Puzzle { position, goal, solution, .. } in all() {
        digest.update(format!("{position}{goal} {}\n", solution.len()));
    }
    assert_eq!(
        format!("{:x}", digest.finalize()),
        "47b47574c374a7dfd7e0843539765db4d3283e02050db5487ca4f033247e29f3"
    );
}

#[test]
fn they_rise_from_two_moves_and_each_has_a_deal_of_its_own() {
    let lengths: Vec<usize> = all().map(|puzzle| puzzle.solution.len()).collect();
    assert_eq!(lengths, Vec::from_iter(Puzzle::lengths()));
    assert!(lengths.is_sorted() && lengths[0] == 2 && lengths[333] <= 5 && lengths[999] >= 10);
    assert_eq!(all().map(|puzzle| puzzle.deal.number()).collect::<HashSet<_>>().len(), 1000);
    let kinds: HashSet<_> = all().map(|puzzle| std::mem::discriminant(&puzzle.goal)).collect();
    assert_eq!(kinds.len(), 3);
}

#[test]
fn each_solution_is_the_shortest_and_leaves_the_game_winnable() {
    for Puzzle { number, position, goal, solution, .. } in all() {
        let end = after(&position, &solution);
        assert!(goal.is_reached(&end), "{number}");
        let verdict = solve(&end, Mode::Fast, 1_000_000).verdict;
        assert!(matches!(verdict, Verdict::Winnable(_)), "{number}");
        let fewest = fewest_moves(&position, goal, solution.len(), 30_000).unwrap();
        assert_eq!(fewest.line.unwrap().len(), solution.len(), "{number}");
    }
}

#[test]
fn a_plain_search_finds_the_same_lengths() {
    let sample: Vec<Puzzle> =
        all().filter(|puzzle| puzzle.number % 17 == 0 && puzzle.solution.len() <= 6).collect();
    assert!(sample.len() > 20);
    for puzzle in &sample {
        let length = puzzle.solution.len();
        assert_eq!(plain_search(puzzle, length, |_| true), Some(length), "{}", puzzle.number);
    }
}

#[test]
fn parking_cards_in_cells_solves_none() {
    let parks = |next: &Move| match next.to() {
        Pile::Cell(_) => matches!(next.from(), Pile::Column(_)),
        to => matches!(to, Pile::Home(_)),
    };
    for puzzle in all().filter(|puzzle| puzzle.goal != Goal::Win || puzzle.solution.len() < 13) {
        assert_eq!(plain_search(&puzzle, puzzle.solution.len(), parks), None, "{}", puzzle.number);
    }
}

#[test]
fn a_number_is_read_as_people_type_it() {
    let read = |typed: &str| typed.parse::<Puzzle>().map(|puzzle| puzzle.number);
    assert_eq!([" 12 ", "#12", "１２", "1,000"].map(read), [Ok(12), Ok(12), Ok(12), Ok(1000)]);
    for typed in ["", "0", "1001", "-3", "ms12", "12a", "1.5", "99999999999999999999999"] {
        assert_eq!(read(typed), Err(NoSuchPuzzle), "{typed}");
    }
}
