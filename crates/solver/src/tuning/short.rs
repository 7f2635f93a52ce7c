//! Teaches the network to rank the position on a beam's own winning line above its level's others,
//! then searches again with the better network, round after round.

use freecell_engine::Variant;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;
use rayon::prelude::*;

use super::shuffle;
use crate::packed::{FREECELL, Layout, Start};
use crate::short::Beam;
use crate::short::features::{FEATURES, Features};
use crate::short::network::{HIDDEN, Network};

/// The number of deals and the budget for each, by round.
const ROUNDS: [(u64, usize); 3] = [(3_000, 15_000), (5_000, 20_000), (7_000, 25_000)];
const RIVALS: usize = 24;
const EPOCHS: usize = 6;
const BATCH: usize = 64;

/// The winning line's position first, then others from its level.
type Lesson = Vec<Features>;

/// The lessons of one deal, one for each level, or none if the beam finds no win.
fn play(network: &Network, budget: usize, rng: &mut Pcg32) -> Vec<Lesson> {
    let fewer = if rng.random_ratio(1, 8) { 4 - rng.random_range(2..=3) } else { 0 };
    let start = Start::<FREECELL>::new(&shuffle(Variant::FreeCell, fewer, rng));
    let mut beam = Beam::with_network(&start, budget, network.clone());
    let mut levels = Vec::new();
    while !beam.is_over() && beam.begin_level(&start) {
        levels.push((beam.depth, beam.level.clone()));
        while !beam.is_over() && beam.expand_best(&start) {}
    }
    let Some(win) = beam.win else { return Vec::new() };
    let line = beam.tree.ancestry(win);
    let lessons =
        levels.iter().filter(|(_, level)| level.len() > RIVALS).filter_map(|(depth, level)| {
            let winner = line.iter().copied().find(|&id| beam.depths[id as usize] == *depth)?;
            let rivals = (0..RIVALS).map(|_| level[rng.random_range(0..level.len())].id());
            let features = |id| {
                Features::of(
                    &Layout::unpack(beam.tree.key(id), &start),
                    &start,
                    &mut beam.deadlocks,
                )
            };
            Some(std::iter::once(winner).chain(rivals).map(features).collect())
        });
    lessons.collect()
}

/// The mean of each feature, and its spread within a level, which is what ranking depends on.
fn scales(lessons: &[Lesson]) -> [(f32, f32); FEATURES] {
    std::array::from_fn(|feature| {
        let mean_of = |value: &dyn Fn(f32, f32) -> f32| {
            let values =
                lessons.iter().map(|lesson| value(lesson[1].0[feature], lesson[2].0[feature]));
            values.sum::<f32>() / lessons.len() as f32
        };
        let mean = mean_of(&|first, _| first);
        (mean, mean_of(&|first, _| (first - mean).powi(2)).sqrt().max(0.3))
    })
}

/// Adds the gradient of the softmax loss, taken over standardised features, and returns the loss.
fn add_gradient(
    network: &Network,
    lesson: &Lesson,
    scales: &[(f32, f32)],
    gradient: &mut Network,
) -> f32 {
    let scores: Vec<f32> = lesson.iter().map(|features| network.score(features)).collect();
    let best = scores.iter().copied().fold(f32::INFINITY, f32::min);
    let total: f32 = scores.iter().map(|score| (best - score).exp()).sum();
    for (index, (features, score)) in lesson.iter().zip(&scores).enumerate() {
        let slope = f32::from(index == 0) - (best - score).exp() / total;
        let hidden = network.hidden(features);
        let back: [f32; HIDDEN] = std::array::from_fn(|unit| {
            f32::from(hidden[unit] > 0.0) * slope * network.outputs[unit]
        });
        for ((row, feature), (mean, spread)) in
            gradient.inputs.iter_mut().zip(features.0).zip(scales)
        {
            let standard = (feature - mean) / spread;
            for (sum, back) in row.iter_mut().zip(back) {
                *sum += standard * back;
            }
        }
        for unit in 0..HIDDEN {
            gradient.biases[unit] += back[unit];
            gradient.outputs[unit] += slope * hidden[unit];
        }
    }
    scores[0] - best + total.ln()
}

/// Adam, with a rate that falls to zero. Returns the mean loss of the last epoch.
fn train(network: &mut Network, lessons: &mut [Lesson], rng: &mut Pcg32) -> f32 {
    let scales = scales(lessons);
    let mut momentum = Network::default();
    let mut energy = Network::default();
    let all_steps = EPOCHS * lessons.len().div_ceil(BATCH);
    let mut step = 0;
    let mut loss = 0.0;
    for _ in 0..EPOCHS {
        lessons.shuffle(rng);
        loss = 0.0;
        for batch in lessons.chunks(BATCH) {
            let mut change = Network::default();
            for lesson in batch {
                loss += add_gradient(network, lesson, &scales, &mut change);
            }
            step += 1;
            let rate =
                0.02 * (1.0 - step as f32 / all_steps as f32) * (step as f32 / 200.0).min(1.0);
            for (slope, (momentum, energy)) in
                change.parameters().zip(momentum.parameters().zip(energy.parameters()))
            {
                *momentum += 0.1 * (*slope - *momentum);
                *energy += 0.01 * (*slope * *slope - *energy);
                *slope = -rate * *momentum / (energy.sqrt() + 1e-6);
            }
            // The network takes plain counts, so the change is brought back from standard units.
            for (row, (mean, spread)) in change.inputs.iter_mut().zip(scales) {
                for (weight, bias) in row.iter_mut().zip(&mut change.biases) {
                    *weight /= spread;
                    *bias -= *weight * mean;
                }
            }
            for (value, by) in network.parameters().zip(change.parameters()) {
                *value += *by;
            }
        }
    }
    loss / lessons.len() as f32
}

/// Trains the present network further, and returns network.bin anew.
pub fn tune_short() -> Vec<u8> {
    let mut rng = Pcg32::new(2, 0);
    let mut network = Network::trained();
    for (round, (deals, budget)) in (1..).zip(ROUNDS) {
        let games: Vec<Vec<Lesson>> = (0..deals)
            .into_par_iter()
            .map(|deal| play(&network, budget, &mut Pcg32::new(deal, round)))
            .filter(|lessons| !lessons.is_empty())
            .collect();
        let won = games.len();
        let mut lessons: Vec<Lesson> = games.into_iter().flatten().collect();
        let loss = train(&mut network, &mut lessons, &mut rng);
        eprintln!("round {round}: won {won} of {deals}; loss then {loss:.4}");
    }
    network.parameters().flat_map(|parameter| parameter.to_le_bytes()).collect()
}
