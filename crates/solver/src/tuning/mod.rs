//! Fits the solver's weights. It learns from fresh shuffles only, never from a deal with a name.

mod fast;
mod short;

use freecell_engine::{Deal, DealKind, Position, Rules, RunLimit};
use rand::{Rng, RngExt};

pub use fast::tune_fast;
pub use short::tune_short;

fn shuffle(cells: u8, rng: &mut impl Rng) -> Position {
    let rules = Rules::new(RunLimit::Doubling, cells).expect("callers keep to four cells");
    Deal::random(DealKind::Shuffle, rng).position(rules)
}

/// A draw from nearly the standard normal distribution.
fn noise(rng: &mut impl Rng) -> f32 {
    (0..12).map(|_| rng.random::<f32>()).sum::<f32>() - 6.0
}
