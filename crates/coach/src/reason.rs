//! Why a move lost the game. docs/coach-method.md has the method.

use freecell_engine::Card;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Reason {
    /// The card that moved, or the first of its run.
    pub card: Card,
    pub cause: Cause,
}

/// What the move took from a short win. The card in a cause is one that this win needed.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Cause {
    /// It filled the last free cell, and fits on no column and no foundation.
    LastCell,
    /// It took a cell that was needed to dig out this card.
    Cell(Card),
    /// It went to a cell, and this card was to go on it.
    LeftColumn(Card),
    /// It went home, and this card was to go on it.
    WentHome(Card),
    /// It took an empty column that was needed to dig out this card.
    EmptyColumn(Card),
    /// It went on the column from which this card was to be dug out.
    Buried(Card),
    /// It went on a column that was to be emptied.
    BlockedColumn,
    /// It went where this card was to go.
    TookPlace(Card),
}

impl Cause {
    pub fn needed(self) -> Option<Card> {
        match self {
            Cause::LastCell | Cause::BlockedColumn => None,
            Cause::Cell(card)
            | Cause::LeftColumn(card)
            | Cause::WentHome(card)
            | Cause::EmptyColumn(card)
            | Cause::Buried(card)
            | Cause::TookPlace(card) => Some(card),
        }
    }
}
