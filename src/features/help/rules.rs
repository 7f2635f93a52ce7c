//! A game's rules in words.

use freecell_engine::Variant;

use crate::text::{sentences, t};

pub fn rules(variant: Variant) -> [String; 4] {
    let (builds, home) = match variant.builds_by_suit() {
        true => (t!(rule_by_suit), t!(rule_home_is_safe)),
        false => (t!(rule_by_colour), t!(rule_take_back)),
    };
    let (starts, runs) = match variant.needs_king() {
        true => (t!(rule_kings_start), t!(rule_columns_add_nothing)),
        false => (t!(rule_any_starts), t!(rule_columns_add)),
    };
    let cells = match variant.dealt_cells() {
        0 => t!(rule_cells).to_owned(),
        filled => t!(rule_dealt_cells, filled, cells = variant.cells()),
    };
    [sentences(builds, starts), cells, sentences(t!(rule_runs), runs), home.to_owned()]
}
