//! Chooses the puzzles, and puts them in order.

mod candidates;

use std::cmp::Reverse;
use std::collections::HashSet;

use rayon::prelude::*;

use crate::Goal;
use candidates::Candidate;

const DEALS: u64 = 10_000;

/// For each length, how many puzzles get a card home, empty a column, and win.
const QUOTAS: [(usize, [usize; 3]); 19] = [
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
    (15, [4, 0, 6]),
    (16, [2, 0, 4]),
    (17, [0, 0, 3]),
    (18, [0, 0, 3]),
    (19, [0, 0, 3]),
    (20, [0, 0, 3]),
];

/// The contents of data/puzzles.bin. The same solver gives the same bytes on any machine.
pub fn mine() -> Result<Vec<u8>, String> {
    let mut all: Vec<Candidate> = dev();
    all.sort_by_key(|candidate| Reverse(interest(candidate)));
    let (mut used_deals, mut chosen) = (HashSet::new(), Vec::new());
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
    for (n, (_, c)) in chosen.iter().enumerate() { println!("{} {} len {} prep {} first {} traps {} only {} pos {}", n+1, c.goal, c.length, c.preparations, c.first_moves, c.traps, c.only_moves, c.positions); }
    Ok(chosen.into_iter().flat_map(|(_, candidate)| &candidate.record).copied().collect())
}

fn kind_of(goal: Goal) -> usize {
    match goal {
        Goal::Home(_) => 0,
        Goal::EmptyColumn => 1,
        Goal::Win => 2,
    }
}

fn interest(candidate: &Candidate) -> usize {
    let Candidate { first_moves, traps, preparations, only_moves, .. } = *candidate;
    4 * usize::from(first_moves == 1) + 2 * traps.min(3) + 2 * preparations.min(4) + only_moves / 2
}

fn dev() -> Vec<Candidate> {
    let Ok(f) = std::env::var("FROM") else { let all: Vec<Candidate> = (1..=std::env::var("DEALS").map_or(DEALS, |d| d.parse().unwrap())).into_par_iter().flat_map(candidates::of_deal).collect();
      for c in &all { eprintln!("{} {} {} {} {} {} {} false false {} {}", c.deal, c.goal, c.length, c.preparations, c.first_moves, c.traps, c.only_moves, c.positions, c.record.iter().map(|b| format!("{b:02x}")).collect::<String>()); } return all };
    std::fs::read_to_string(f).unwrap().lines().filter_map(|l| { let w: Vec<_> = l.split(' ').collect(); let n = |i: usize| w[i].parse::<usize>().unwrap();
      (w.get(8) == Some(&"false")).then(|| Candidate { deal: n(0) as u64, goal: match w[1] { "win" => Goal::Win, "empty-column" => Goal::EmptyColumn, g => Goal::Home(freecell_engine::Card::parse(&g[5..]).unwrap()) }, length: n(2), preparations: n(3), first_moves: n(4), traps: n(5), only_moves: n(6), positions: n(9), record: (0..w[10].len()/2).map(|i| u8::from_str_radix(&w[10][2*i..2*i+2],16).unwrap()).collect() }) }).collect()
}
