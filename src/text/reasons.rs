//! Why a move lost, and what to look for in its place.

use freecell_coach::{Cause, Reason};

use super::message::t;

/// For the status line.
pub fn short(Reason { card, cause }: Reason) -> String {
    match cause {
        Cause::LastCell => t!(short_last_cell, card),
        Cause::Cell(_) => t!(short_cell, card),
        Cause::LeftColumn(_) => t!(short_left_column, card),
        Cause::WentHome(_) => t!(short_went_home, card),
        Cause::EmptyColumn(_) => t!(short_empty_column, card),
        Cause::Buried(needed) => t!(short_buried, card, needed),
        Cause::BlockedColumn => t!(short_blocked_column, card),
        Cause::TookPlace(needed) => t!(short_took_place, card, needed),
    }
}

pub fn in_full(Reason { card, cause }: Reason) -> String {
    match cause {
        Cause::LastCell => t!(reason_last_cell, card),
        Cause::Cell(needed) => t!(reason_cell, card, needed),
        Cause::LeftColumn(needed) => t!(reason_left_column, card, needed),
        Cause::WentHome(needed) => t!(reason_went_home, card, needed),
        Cause::EmptyColumn(needed) => t!(reason_empty_column, card, needed),
        Cause::Buried(needed) => t!(reason_buried, card, needed),
        Cause::BlockedColumn => t!(reason_blocked_column, card),
        Cause::TookPlace(needed) => t!(reason_took_place, card, needed),
    }
}

pub fn advice(cause: Cause) -> &'static str {
    match cause {
        Cause::LastCell => t!(advice_last_cell),
        Cause::Cell(_) => t!(advice_cell),
        Cause::LeftColumn(_) => t!(advice_left_column),
        Cause::WentHome(_) => t!(advice_went_home),
        Cause::EmptyColumn(_) => t!(advice_empty_column),
        Cause::Buried(_) => t!(advice_buried),
        Cause::BlockedColumn => t!(advice_blocked_column),
        Cause::TookPlace(_) => t!(advice_took_place),
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::Card;

    use super::*;

    #[test]
    fn a_reason_names_the_cards_that_are_marked_and_no_others() {
        let [card, needed] = ["TC", "2H"].map(|name| Card::parse(name).unwrap());
        let with_card = [
            Cause::Cell,
            Cause::LeftColumn,
            Cause::WentHome,
            Cause::EmptyColumn,
            Cause::Buried,
            Cause::TookPlace,
        ];
        let causes = with_card.map(|cause| cause(needed)).into_iter();
        for cause in causes.chain([Cause::LastCell, Cause::BlockedColumn]) {
            let sentence = in_full(Reason { card, cause });
            let named = Card::DECK.into_iter().filter(|each| sentence.contains(&each.label()));
            let marked = cause.needed().into_iter().chain([card]);
            assert_eq!(Vec::from_iter(named), Vec::from_iter(marked), "{sentence}");
        }
    }
}
