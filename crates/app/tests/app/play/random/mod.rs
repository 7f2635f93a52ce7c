//! Seeded runs of random events.

mod model;
mod one_tab;
mod two_tabs;

use rand::RngExt;
use rand_pcg::Pcg32;

fn pick<T: Clone>(rng: &mut Pcg32, from: &[T]) -> Option<T> {
    from.get(rng.random_range(0..from.len().max(1))).cloned()
}
