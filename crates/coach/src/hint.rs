//! A move that the coach recommends, and why.

use freecell_engine::{Card, Move, Pile, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub chosen: Move,
    pub purpose: Purpose,
}

/// What a move achieves, given the moves that follow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Wins,
    FreesCell,
    /// The card that is taken back from home will hold this one.
    MakesPlaceFor(Card),
    TakesBack,
    Uncovers(Card),
    /// The next moves clear more out of the way, down to this card.
    DigsTowards(Card),
    /// The column of the move.
    Empties,
    HelpsToEmpty,
}

impl Hint {
    /// The hint to play the first move of a line.
    pub(crate) fn first_of(line: &[Move], position: &Position) -> Option<Hint> {
        let (&chosen, rest) = line.split_first()?;
        Some(Hint { chosen, purpose: purpose(position, chosen, rest)? })
    }

    pub(crate) fn write(self) -> String {
        let purpose = match self.purpose {
            Purpose::Wins => "wins".to_owned(),
            Purpose::FreesCell => "frees".to_owned(),
            Purpose::MakesPlaceFor(card) => format!("places:{card}"),
            Purpose::TakesBack => "back".to_owned(),
            Purpose::Uncovers(card) => format!("uncovers:{card}"),
            Purpose::DigsTowards(card) => format!("digs:{card}"),
            Purpose::Empties => "empties".to_owned(),
            Purpose::HelpsToEmpty => "helps".to_owned(),
        };
        format!("{} {purpose}", self.chosen)
    }

    pub(crate) fn parse(text: &str, position: &Position) -> Option<Hint> {
        let (notation, purpose) = text.split_once(' ')?;
        let (word, card) = purpose.split_once(':').unwrap_or((purpose, ""));
        let purpose = match (word, Card::parse(card)) {
            ("wins", None) => Purpose::Wins,
            ("frees", None) => Purpose::FreesCell,
            ("places", Some(card)) => Purpose::MakesPlaceFor(card),
            ("back", None) => Purpose::TakesBack,
            ("uncovers", Some(card)) => Purpose::Uncovers(card),
            ("digs", Some(card)) => Purpose::DigsTowards(card),
            ("empties", None) => Purpose::Empties,
            ("helps", None) => Purpose::HelpsToEmpty,
            _ => return None,
        };
        Some(Hint { chosen: position.parse_move(notation).ok()?, purpose })
    }
}

/// The card that the others of a move lie on.
pub(crate) fn lead(position: &Position, played: Move) -> Card {
    let cards = position.cards(played.from());
    cards[cards.len() - played.count()]
}

fn purpose(before: &Position, chosen: Move, rest: &[Move]) -> Option<Purpose> {
    let mut after = *before;
    after.play(chosen).ok()?;
    Some(match chosen.from() {
        _ if after.is_won() => Purpose::Wins,
        Pile::Cell(_) => Purpose::FreesCell,
        Pile::Home(_) => next_card_onto(lead(before, chosen), after, rest)
            .map_or(Purpose::TakesBack, Purpose::MakesPlaceFor),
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
fn digging(column: Pile, mut position: Position, line: &[Move]) -> Purpose {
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
        (Some(&card), false) => Purpose::Uncovers(card),
        (Some(&card), true) => Purpose::DigsTowards(card),
        (None, false) => Purpose::Empties,
        (None, true) => Purpose::HelpsToEmpty,
    }
}
