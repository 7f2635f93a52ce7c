//! Hints in English, for callers that have no words of their own.

use freecell_engine::{Move, Pile, Position};

use crate::hint::lead;
use crate::{Hint, Purpose};

/// A move that the coach recommends.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub chosen: Move,
    /// Such as "7♦ to a free cell: uncovers the ace of hearts".
    pub words: String,
}

impl Advice {
    pub(crate) fn new(position: &Position, Hint { chosen, purpose }: Hint) -> Advice {
        let purpose = match purpose {
            Purpose::Wins => "wins the game".to_owned(),
            Purpose::FreesCell => "frees a cell".to_owned(),
            Purpose::MakesPlaceFor(card) => format!("gives the {} a place", card.name()),
            Purpose::TakesBack => "brings it back into play".to_owned(),
            Purpose::Uncovers(card) => format!("uncovers the {}", card.name()),
            Purpose::DigsTowards(card) => format!("digs towards the {}", card.name()),
            Purpose::Empties => format!("empties column {}", chosen.from()),
            Purpose::HelpsToEmpty => format!("helps to empty column {}", chosen.from()),
        };
        Advice { chosen, words: format!("{}: {purpose}", describe(position, chosen)) }
    }
}

/// A legal move as a player would say it: "7♦ onto 8♣", "A♠ home".
pub fn describe(position: &Position, played: Move) -> String {
    let mut words = lead(position, played).label();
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
