//! An evolution strategy on the work that each attempt does.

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

const POPULATION: usize = 24;
const PARENTS: usize = 6;
const GENERATIONS: usize = 30;
const WORK_PER_TRIAL: usize = 600_000;
const LONGEST_TRIAL: usize = 15_000;

/// A draw from nearly the standard normal distribution.
fn noise(rng: &mut Pcg32) -> f32 {
    (0..12).map(|_| rng.random::<f32>()).sum::<f32>() - 6.0
}

/// Each weight with the size of step that suits it.
fn genes(Plan { weights, crowding, .. }: &mut Plan) -> [(&mut i32, f32); 21] {
    let crowding_step = *crowding as f32 / 4.0;
    let [no_room, room_for_one, room_for_two] = &mut weights.cramped;
    [
        (&mut weights.card_in_play, 20.0),
        (&mut weights.card_in_cell, 30.0),
        (&mut weights.rank_in_cell, 3.0),
        (&mut weights.column_in_use, 40.0),
        (&mut weights.low_base, 4.0),
        (no_room, 50.0),
        (room_for_one, 30.0),
        (room_for_two, 20.0),
        (&mut weights.anchor, 30.0),
        (&mut weights.anchor_over_lower, 30.0),
        (&mut weights.anchor_over_own_suit, 20.0),
        (&mut weights.card_on_anchor, 15.0),
        (&mut weights.card_on_deep_column, 3.0),
        (&mut weights.card_over_low_card, 6.0),
        (&mut weights.card_over_next, 8.0),
        (&mut weights.card_over_nearest, 12.0),
        (&mut weights.run_with_nowhere_to_go, 12.0),
        (&mut weights.cell_with_nowhere_to_go, 25.0),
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

fn evolve(pool: &[Start], mut best: Plan, rng: &mut Pcg32) -> Plan {
    let first = &pool[..pool.len().min(200)];
    let work: usize = first.par_iter().map(|start| attempt(start, &best).0).sum();
    let sample_size = (WORK_PER_TRIAL * first.len() / work.max(1)).min(pool.len());
    for generation in 0..GENERATIONS {
        let spread = 1.0 - 0.7 * generation as f32 / GENERATIONS as f32;
        let sample = &pool[rng.random_range(0..=pool.len() - sample_size)..][..sample_size];
        let mut population = [best; POPULATION];
        for (gene, step) in population.iter_mut().flat_map(genes) {
            *gene += (noise(rng) * step * spread).round() as i32;
        }
        population.sort_by_cached_key(|plan| {
            // The next attempt pays for a failure, at about this one's price.
            let cost = |(work, is_left): (usize, bool)| work << usize::from(is_left);
            sample.par_iter().map(|start| cost(attempt(start, plan))).sum::<usize>()
        });
        for (index, (gene, _)) in genes(&mut best).into_iter().enumerate() {
            let parents = population[..PARENTS].iter_mut();
            let sum: i32 = parents.map(|parent| *genes(parent)[index].0).sum();
            *gene = (sum as f32 / PARENTS as f32).round() as i32;
        }
    }
    best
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
