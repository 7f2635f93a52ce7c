//! Seeded histories of the whole app: two people, three devices with their tabs, and a server.
//! docs/architecture.md says what they show, and how to run more of them.

mod checks;
mod elsewhere;
mod ending;
mod network;
mod people;
mod world;

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use world::World;

const TURNS: usize = 400;
const QUICK_SEEDS: Range<u64> = 0..40;

/// What must have happened in the histories, for them to show anything.
const COVERED: [&str; 19] = [
    "coach reply",
    "coach failure",
    "hint played",
    "chunk failure",
    "turn in an exercise",
    "turn in a race",
    "turn as a watcher",
    "lost request",
    "lost reply",
    "repeated request",
    "repeated reply",
    "kill",
    "restore",
    "sign-out",
    "deletion",
    "left games",
    "reset of statistics",
    "choice of boards",
    "win",
];

/// `SEEDS=100..200` asks for others. With one seed, each turn is printed.
fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("SEEDS") else { return QUICK_SEEDS };
    let ends = text.split_once("..").and_then(|(from, to)| from.parse().ok().zip(to.parse().ok()));
    ends.map(|(from, to)| from..to).expect("SEEDS is a range such as 0..10000")
}

#[test]
fn no_move_is_stranded_no_data_crosses_and_all_devices_converge() {
    let (seeds, mut failed, mut tally) = (seeds(), Vec::new(), BTreeMap::<_, usize>::new());
    let is_traced = seeds.clone().count() == 1;
    for seed in seeds.clone() {
        let mut world = World::new(seed, is_traced);
        let history = AssertUnwindSafe(|| {
            for _ in 0..TURNS {
                world.take_turn();
            }
            world.end();
        });
        if catch_unwind(history).is_err() {
            failed.push(seed);
        }
        for &event in &world.happened {
            *tally.entry(event).or_default() += 1;
        }
    }
    println!("seeds {seeds:?}: {tally:?}");
    assert!(failed.is_empty(), "{} seeds failed: {failed:?}", failed.len());
    let missing = Vec::from_iter(COVERED.iter().filter(|&event| !tally.contains_key(event)));
    assert!(is_traced || missing.is_empty(), "no history had {missing:?}");
}
