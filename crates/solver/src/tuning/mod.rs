//! Fits the solver's weights. It learns from fresh shuffles only, never from a deal with a name.

mod fast;
mod short;

use freecell_engine::{Deal, DealKind, Position, Rules, RunLimit};
use rand::Rng;

pub use fast::tune_fast;
pub use short::tune_short;

fn shuffle(cells: u8, rng: &mut impl Rng) -> Position {
    let rules = Rules::new(RunLimit::Doubling, cells).expect("callers keep to four cells");
    Deal::random(DealKind::Shuffle, rng).position(rules)
}
