//! Moves in words.

use freecell_engine::{Card, Move, Pile, Position};

/// A move that the coach recommends.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub chosen: Move,
    /// Such as "7♦ to a free cell: uncovers the ace of hearts".
    pub words: String,
}

impl Advice {
    /// Advice to play the first move of a line.
    pub(crate) fn first_of(line: &[Move], position: &Position) -> Option<Advice> {
        let (&chosen, rest) = line.split_first()?;
        let words = format!("{}: {}", describe(position, chosen), purpose(position, chosen, rest)?);
        Some(Advice { chosen, words })
    }

    pub(crate) fn write(&self) -> String {
        format!("{} {}", self.chosen, self.words)
    }

    pub(crate) fn parse(text: &str, position: &Position) -> Option<Advice> {
        let (notation, words) = text.split_once(' ')?;
        Some(Advice { chosen: position.parse_move(notation).ok()?, words: words.to_owned() })
    }
}

/// The card that the others of a move lie on.
pub(crate) fn lead(position: &Position, played: Move) -> Card {
    let cards = position.cards(played.from());
    cards[cards.len() - played.count()]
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

/// What a move achieves, given the moves that follow it.
fn purpose(before: &Position, chosen: Move, rest: &[Move]) -> Option<String> {
    let mut after = *before;
    after.play(chosen).ok()?;
    Some(match chosen.from() {
        _ if after.is_won() => "wins the game".to_owned(),
        Pile::Cell(_) => "frees a cell".to_owned(),
        Pile::Home(_) => match next_card_onto(lead(before, chosen), after, rest) {
            Some(card) => format!("gives the {} a place", card.name()),
            None => "brings it back into play".to_owned(),
        },
        column @ Pile::Column(_) => digging(column, after, rest),
    })
}

fn next_card_onto(base: Card, mut position: Position, line: &[Move]) -> Option<Card> {
    for &next in line {
        if matches!(next.to(), Pile::Column(_)) && position.cards(next.to()).last() == Some(&base) {
            return Some(lead(&position, next));
        }
        position.play(next).ok()?;
    }
    None
}

/// Names what the move uncovers, or what the next moves do if they only clear more out of the way.
fn digging(column: Pile, mut position: Position, line: &[Move]) -> String {
    let mut goes_deeper = false;
    for &next in line.iter().take_while(|next| next.from() == column) {
        let can_go_home = (position.cards(column).last())
            .is_some_and(|top| position.check(column, Pile::Home(top.suit()), 1).is_ok());
        let is_cleared_away = position.cards(next.to()).is_empty();
        if can_go_home || !is_cleared_away || position.play(next).is_err() {
            break;
        }
        goes_deeper = true;
    }
    match (position.cards(column).last(), goes_deeper) {
        (Some(card), false) => format!("uncovers the {}", card.name()),
        (Some(card), true) => format!("digs towards the {}", card.name()),
        (None, false) => format!("empties column {column}"),
        (None, true) => format!("helps to empty column {column}"),
    }
}
