//! The exact searches against a plain one that knows only the engine's moves.

use std::collections::HashSet;

use freecell_engine::{Card, Pile, Position};
use freecell_solver::{Goal, Reach, fewest_moves};
use rand_pcg::Pcg32;

use crate::exhaustive::{endgame, shape};

/// The new positions after each number of moves, until there are none or too many.
fn levels(start: &Position) -> Vec<Vec<Position>> {
    let (mut seen, mut levels) = (HashSet::from([shape(start)]), vec![vec![*start]]);
    while let Some(level) = levels.last().filter(|level| !level.is_empty() && seen.len() < 400) {
        let children = level.iter().flat_map(|position| {
            position.legal_moves().into_iter().map(|legal| {
                let mut next = *position;
                next.play(legal).unwrap();
                next
            })
        });
        levels.push(children.filter(|next| seen.insert(shape(next))).collect());
    }
    levels
}

#[test]
fn the_fewest_moves_equal_those_of_a_plain_search() {
    let (mut reached, mut prepared, mut out_of_reach) = (0, 0, 0);
    for seed in 0..300 {
        let start = endgame(&mut Pcg32::new(seed, 5));
        let levels = levels(&start);
        for goal in Card::DECK.map(Goal::Home).into_iter().chain([Goal::EmptyColumn, Goal::Win]) {
            let fewest = levels.iter().position(|all| all.iter().any(|it| goal.is_reached(it)));
            let line = fewest_moves(&start, goal, levels.len() - 1, 100_000).unwrap().line;
            assert_eq!(line.as_ref().map(Vec::len), fewest, "{goal} in\n{start:?}");
            let Some(line) = line else {
                out_of_reach += 1;
                continue;
            };
            let mut end = start;
            for &next in &line {
                assert_eq!(end.play(next), Ok(next));
            }
            assert!(goal.is_reached(&end) && goal.forced_moves(&start) <= line.len());
            reached += usize::from(!line.is_empty());
            prepared += usize::from(goal.forced_moves(&start) < line.len());
        }
    }
    assert!(reached > 500 && prepared > 200 && out_of_reach > 500, "{reached} {prepared}");
}

#[test]
fn what_is_reachable_equals_a_plain_search() {
    let mut counted = 0;
    for seed in 0..600 {
        let start = endgame(&mut Pcg32::new(seed, 6));
        let levels = levels(&start);
        if levels.last().is_some_and(Vec::is_empty) {
            let all = levels.concat();
            let most_home = |card: &Card| {
                all.iter().map(|position| position.cards(Pile::Home(card.suit())).len()).max()
            };
            let stuck = |card: &Card| most_home(card) == Some(usize::from(card.rank()) - 1);
            let mut reach = Reach::new(&start, all.len());
            let found = std::iter::repeat_with(|| reach.run(7)).flatten().next().flatten().unwrap();
            assert_eq!(found.positions, all.len(), "{start:?}");
            assert_eq!(found.never_home, Vec::from_iter(Card::DECK.into_iter().filter(stuck)));
            counted += usize::from(all.len() > 10);
        }
    }
    assert!(counted > 50, "{counted}");
}

#[test]
fn a_search_without_room_gives_no_answer() {
    let start = crate::microsoft(1, Default::default(), 4);
    assert_eq!(fewest_moves(&start, Goal::Win, 100, 1_000), None);
    assert_eq!(Reach::new(&start, 1_000).run(usize::MAX), Some(None));
}
