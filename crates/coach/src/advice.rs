//! Hints in English, for callers that have no words of their own.

use freecell_engine::{Move, Pile, Position};

use crate::{Hint, Target};

/// A move that the coach recommends.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub chosen: Move,
    /// Such as "7♦ to a free cell: frees the ace of hearts in 3 moves".
    pub words: String,
}

impl Advice {
    pub(crate) fn words(position: &Position, Hint { chosen, aim }: Hint) -> String {
        let target = match aim.target {
            Target::Free(card) => format!("frees the {}", card.name()),
            Target::Empty(column) => format!("empties column {}", Pile::Column(column)),
            Target::Win => "wins the game".to_owned(),
        };
        let when = if aim.moves == 1 { String::new() } else { format!(" in {} moves", aim.moves) };
        format!("{}: {target}{when}", describe(position, chosen))
    }
}

/// A legal move as a player would say it: "7♦ onto 8♣", "A♠ home".
pub fn describe(position: &Position, played: Move) -> String {
    let mut words = position.lead(played).expect("the move is legal").label();
    if played.count() > 1 {
        words += " and its run";
    }
    if matches!(played.from(), Pile::Home(_)) {
        words += " back";
    }
    match (played.to(), position.cards(played.to()).last()) {
        (Pile::Home(_), _) => words + " home",
        (Pile::Cell(_), _) => words + " to a free cell",
        (Pile::Column(_), None) => words + " to an empty column",
        (Pile::Column(_), Some(top)) => words + " onto " + &top.label(),
    }
}
