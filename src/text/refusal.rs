//! Why the engine refuses a move.

use freecell_engine::{Card, Refusal};

use super::message::t;
use super::speech::{pile_name, rank_name};

pub fn refusal(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::NoSuchPile(pile) => t!(no_such_pile, pile = pile_name(pile)),
        Refusal::NothingToMove(pile) => t!(nothing_to_move, pile = pile_name(pile)),
        Refusal::SamePile => t!(same_pile).into(),
        Refusal::NotARun { by_suit: false } => t!(not_a_run).into(),
        Refusal::NotARun { by_suit: true } => t!(not_a_run_of_one_suit).into(),
        Refusal::RunToCell => t!(run_to_cell).into(),
        Refusal::CellTaken(card) => t!(cell_taken, card),
        Refusal::RunToHome => t!(run_to_home).into(),
        Refusal::NotNextHome { card, next } => t!(not_next_home, card, next),
        Refusal::WrongFoundation(card) => t!(wrong_foundation, card),
        Refusal::DoesNotFit { onto: card, .. } if card.rank() == 1 => {
            t!(nothing_fits, card)
        }
        Refusal::DoesNotFit { onto: card, by_suit: false } if card.suit().is_red() => {
            t!(only_black_fits, card, rank = rank_name(card.rank() - 1))
        }
        Refusal::DoesNotFit { onto: card, by_suit: false } => {
            t!(only_red_fits, card, rank = rank_name(card.rank() - 1))
        }
        Refusal::DoesNotFit { onto, by_suit: true } => {
            let is_next =
                |card: &Card| (card.rank() + 1, card.suit()) == (onto.rank(), onto.suit());
            t!(only_one_fits, onto, card = Card::DECK.into_iter().find(is_next).unwrap_or(onto))
        }
        Refusal::NotAKing => t!(not_a_king).into(),
        Refusal::RunTooLong { cards, room } => t!(run_too_long, cards, room),
        Refusal::RunTooLongForEmptyColumn { cards, room } => {
            t!(run_too_long_for_column, cards, room)
        }
        Refusal::NowhereToGo(card) => t!(nowhere_to_go, card),
        Refusal::Covered(card) => t!(covered, card),
        Refusal::GameWon => t!(game_is_won).into(),
    }
}
