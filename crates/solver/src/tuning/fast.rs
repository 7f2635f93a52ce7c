//! An evolution strategy on the work that each attempt does.

use std::array::from_fn;

use freecell_engine::Variant;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::shuffle;
use crate::fast::{Attempt, Ending, Plan, plans};
use crate::packed::ANY_GAME;

/// It searches FreeCell just as the faster one does.
type Start = crate::packed::Start<ANY_GAME>;

const GENERATIONS: usize = 150;
const TRIALS: usize = 64;
const WORK_PER_TRIAL: usize = 40_000;
/// How far a trial strays from the weights, and how far the first generation moves them, in steps.
const SPREAD: f32 = 1.0;
const FIRST_RATE: f32 = 0.3;
const GENES: usize = 28;
const LONGEST_TRIAL: usize = 15_000;

/// A draw from nearly the standard normal distribution.
fn noise(rng: &mut Pcg32) -> f32 {
    (0..12).map(|_| rng.random::<f32>()).sum::<f32>() - 6.0
}

/// Each weight with the size of step that suits it.
fn genes(Plan { weights, crowding, .. }: &mut Plan) -> [(&mut i32, f32); GENES] {
    let crowding_step = *crowding as f32 / 4.0;
    let [no_room, room_for_one, room_for_two] = &mut weights.cramped;
    [
        (&mut weights.card_in_play, 20.0),
        (&mut weights.card_in_cell, 30.0),
        (&mut weights.rank_in_cell, 3.0),
        (&mut weights.king_in_cell, 40.0),
        (&mut weights.column_in_use, 40.0),
        (&mut weights.low_base, 4.0),
        (no_room, 50.0),
        (room_for_one, 30.0),
        (room_for_two, 20.0),
        (&mut weights.anchor, 30.0),
        (&mut weights.anchor_over_lower, 30.0),
        (&mut weights.anchor_over_own_suit, 20.0),
        (&mut weights.king_anchor, 40.0),
        (&mut weights.bare_anchor, 20.0),
        (&mut weights.card_on_anchor, 15.0),
        (&mut weights.card_on_deep_column, 3.0),
        (&mut weights.card_over_low_card, 6.0),
        (&mut weights.card_over_ace_to_three, 8.0),
        (&mut weights.next_buried, 25.0),
        (&mut weights.card_over_next, 8.0),
        (&mut weights.card_over_nearest, 12.0),
        (&mut weights.run_with_nowhere_to_go, 12.0),
        (&mut weights.cell_with_nowhere_to_go, 25.0),
        (&mut weights.base_with_nowhere_to_go, 25.0),
        (&mut weights.fitting_pair, 20.0),
        (&mut weights.clear_gain, 30.0),
        (&mut weights.impatience, 40.0),
        // A plan without it stays so, since counting takes time.
        (crowding, crowding_step),
    ]
}

/// The work done, where an expansion costs about as much as two positions, and whether the deal
/// is left to the next plan.
fn attempt(start: &Start, plan: &Plan) -> (usize, bool) {
    let mut attempt = Attempt::new(start, plan, LONGEST_TRIAL);
    let is_left = match attempt.run(start, usize::MAX) {
        Some(Ending::Won(_)) => false,
        Some(Ending::Exhausted) => !plan.scope.proves_losses(),
        Some(Ending::OutOfBudget) | None => true,
    };
    (attempt.stored() + 2 * attempt.expansions, is_left)
}

/// The next attempts pay for a failure, at about twice this one's price.
fn cost(sample: &[Start], plan: &Plan) -> f32 {
    let price = |(work, is_left)| if is_left { 3 * work } else { work };
    sample.iter().map(|start| price(attempt(start, plan))).sum::<usize>() as f32
}

/// The plan with each weight changed by so many of its steps.
fn moved(mut plan: Plan, offsets: [f32; GENES]) -> Plan {
    for ((gene, step), offset) in genes(&mut plan).into_iter().zip(offsets) {
        *gene += (step * offset).round() as i32;
    }
    plan
}

/// Each trial compares two opposite changes on the same deals, and pulls towards the cheaper.
fn evolve(pool: &[Start], plan: Plan, rng: &mut Pcg32) -> Plan {
    let first = &pool[..pool.len().min(200)];
    let work: usize = first.par_iter().map(|start| attempt(start, &plan).0).sum();
    let sample_size = (WORK_PER_TRIAL * first.len() / work.max(1)).clamp(1, pool.len());
    let mut offsets = [0.0; GENES];
    for generation in 0..GENERATIONS {
        let trials = Vec::from_iter((0..TRIALS).map(|_| {
            let direction: [f32; GENES] = from_fn(|_| noise(rng));
            (direction, &pool[rng.random_range(0..=pool.len() - sample_size)..][..sample_size])
        }));
        let gains = trials.par_iter().map(|(direction, sample)| {
            let changed =
                |by: f32| moved(plan, from_fn(|gene| offsets[gene] + by * direction[gene]));
            cost(sample, &changed(-SPREAD)) - cost(sample, &changed(SPREAD))
        });
        let gains: Vec<f32> = gains.collect();
        let length = gains.iter().map(|gain| gain * gain).sum::<f32>().sqrt().max(1.0);
        let rate = FIRST_RATE * (1.0 - generation as f32 / GENERATIONS as f32);
        for ((direction, _), gain) in trials.iter().zip(gains) {
            offsets = from_fn(|gene| offsets[gene] + rate * direction[gene] * gain / length);
        }
    }
    moved(plan, offsets)
}

/// Tunes each plan on the deals that those before it leave, and returns their file anew.
pub fn tune_fast(variant: Variant) -> String {
    // FreeCell has the fewest hard deals.
    let deals = if variant == Variant::FreeCell { 200_000 } else { 20_000 };
    let mut rng = Pcg32::new(1, 1);
    let mut pool: Vec<Start> =
        (0..deals).map(|_| Start::new(&shuffle(variant, 0, &mut rng))).collect();
    // With three cells, hard deals are common enough for the later plans to learn from.
    let mut reserve: Vec<Start> =
        (0..deals / 10).map(|_| Start::new(&shuffle(variant, 1, &mut rng))).collect();
    let mut plans = plans(variant).to_vec();
    for plan in &mut plans {
        if pool.len() < 1_000 {
            pool.append(&mut reserve);
            pool.shuffle(&mut rng);
        }
        *plan = evolve(&pool, *plan, &mut rng);
        let is_left = |start: &Start| attempt(start, plan).1;
        let before = pool.len();
        pool = pool.into_par_iter().filter(is_left).collect();
        reserve = reserve.into_par_iter().filter(is_left).collect();
        eprintln!("{} of {before} deals left by {plan:?}", pool.len());
    }
    format!(
        "//! Fitted with the `tune` example; docs/solver.md has the command.\n\n\
         use crate::fast::Plan;\nuse crate::fast::score::Weights;\nuse crate::packed::Scope::*;\n\n\
         /// Any restarts cut off the slow tail. The last plan has no limit, and proves losses.\n\
         pub const PLANS: [Plan; {}] = {plans:?};\n",
        plans.len()
    )
    .replace(&usize::MAX.to_string(), "usize::MAX")
}
