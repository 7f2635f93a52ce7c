//! Fits the solver's weights. It learns from fresh shuffles only, never from a deal with a name.

mod fast;
mod short;

use freecell_engine::{Deal, DealKind, Position, Rules, Variant};
use rand::Rng;

pub use fast::tune_fast;
pub use short::tune_short;

/// With so many fewer cells, if the game allows that.
fn shuffle(variant: Variant, fewer: u8, rng: &mut impl Rng) -> Position {
    let rules =
        Rules::of(variant).with_cells(variant.cells() - fewer).unwrap_or(Rules::of(variant));
    Deal::random(DealKind::Shuffle, rng).position(rules)
}
