//! For each game, the plans that a search tries in turn.

mod bakers;
mod eight_off;
mod forecell;
mod freecell;
mod seahaven;

use freecell_engine::Variant;

use super::Plan;

pub fn plans(variant: Variant) -> &'static [Plan] {
    match variant {
        Variant::FreeCell => &freecell::PLANS,
        Variant::Bakers => &bakers::PLANS,
        Variant::EightOff => &eight_off::PLANS,
        Variant::Seahaven => &seahaven::PLANS,
        Variant::ForeCell => &forecell::PLANS,
    }
}
