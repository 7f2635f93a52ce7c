//! Chooses the puzzles, and puts them in order.

mod candidates;

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use crate::Goal;
use candidates::Candidate;

const DEALS: u64 = 10_000;

/// For each length, how many puzzles get a card home, empty a column, and win.
const QUOTAS: [(usize, [usize; 3]); 15] = [
    (2, [8, 8, 0]),
    (3, [40, 24, 0]),
    (4, [70, 50, 0]),
    (5, [90, 50, 0]),
    (6, [80, 50, 0]),
    (7, [83, 37, 0]),
    (8, [82, 20, 0]),
    (9, [83, 0, 2]),
    (10, [63, 0, 2]),
    (11, [46, 0, 4]),
    (12, [32, 0, 6]),
    (13, [20, 0, 6]),
    (14, [10, 0, 6]),
    (15, [8, 0, 6]),
    (16, [10, 0, 4]),
];

/// The contents of data/puzzles.bin. The same solver gives the same bytes on any machine.
pub fn mine() -> Result<Vec<u8>, String> {
    let mut all: Vec<Candidate> =
        (1..=DEALS).into_par_iter().flat_map(candidates::of_deal).collect();
    all.sort_by_key(|candidate| Reverse(interest(candidate)));
    let mut used_deals = HashSet::new();
    let mut chosen = Vec::new();
    // The longest are the rarest, and so choose their deals first.
    for (length, quotas) in QUOTAS.into_iter().rev() {
        for (kind, quota) in quotas.into_iter().enumerate().rev() {
            let fitting = all.iter().filter(|it| (it.length, kind_of(it.goal)) == (length, kind));
            let mut group: Vec<_> =
                fitting.filter(|it| used_deals.insert(it.deal)).take(quota).collect();
            if group.len() < quota {
                return Err(format!("Goal {kind} has only {} of {length} moves.", group.len()));
            }
            group.sort_by_key(|candidate| candidate.positions);
            // Each goal is spread evenly over its length, from the least search to the most.
            let place = |index| (length, (2 * index + 1) * 1000 / quota);
            chosen.extend(group.into_iter().enumerate().map(|(index, it)| (place(index), it)));
        }
    }
    chosen.sort_by_key(|&(place, _)| place);
    Ok(chosen.into_iter().flat_map(|(_, candidate)| &candidate.record).copied().collect())
}

fn kind_of(goal: Goal) -> usize {
    match goal {
        Goal::Home(_) => 0,
        Goal::EmptyColumn => 1,
        Goal::Win => 2,
    }
}

/// One first move and false trails are what made a puzzle worth the time, when they were played.
fn interest(candidate: &Candidate) -> usize {
    let Candidate { first_moves, traps, preparations, only_moves, .. } = *candidate;
    4 * usize::from(first_moves == 1) + 2 * traps.min(3) + 2 * preparations.min(4) + only_moves / 2
}
