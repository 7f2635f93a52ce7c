//! Moves named by card, as patsolve prints and people write them: `5S to 6D`, `AC out`.

use crate::rules::card::{parse_rank, rank_name};
use crate::{Card, Move, NotationError, Pile, Position, Suit, Variant};

/// A card, with any that lie on it, and where they go.
#[derive(Clone, Copy)]
pub struct ByCard {
    card: Card,
    target: Target,
}

#[derive(Clone, Copy)]
enum Target {
    Card(Card),
    Pile(Pile),
    FreeCell,
    EmptyColumn,
}

impl ByCard {
    /// The moves of a line that has nothing else.
    pub fn in_line(text: &str, variant: Variant) -> Option<Vec<ByCard>> {
        let text = text.to_lowercase().replace(['-', '–', '>', '→'], " to ");
        let words = text.split(|letter: char| letter.is_whitespace() || ",;.\"=".contains(letter));
        let mut words: Vec<&str> = words.filter(|word| !matches!(*word, "" | "the")).collect();
        words.dedup_by(|next, word| *next == "to" && *word == "to");
        // A dash in front is a list's bullet.
        let mut rest = skip(&words, &["to", "*", "•"]);
        let mut moves = Vec::new();
        while !rest.is_empty() {
            let (card, after_card) = card(skip(rest, &["move", "put", "play"]))?;
            let (target, after) = target(card, after_card, variant)?;
            moves.push(ByCard { card, target });
            rest = after;
        }
        (!moves.is_empty()).then_some(moves)
    }

    pub fn check(self, position: &Position) -> Result<Move, NotationError> {
        let (from, index) = position.find(self.card);
        let empty = |is_wanted: fn(&Pile) -> bool| {
            position.piles().filter(is_wanted).find(|&pile| position.top(pile).is_none())
        };
        let to = match self.target {
            Target::Pile(pile) => pile,
            Target::Card(card) => Some(position.find(card).0)
                .filter(|&pile| position.top(pile) == Some(card))
                .ok_or(NotationError::Covered(card))?,
            Target::FreeCell => {
                empty(|pile| matches!(pile, Pile::Cell(_))).ok_or(NotationError::NoFreeCell)?
            }
            Target::EmptyColumn => {
                empty(|pile| matches!(pile, Pile::Column(_))).ok_or(NotationError::NoEmptyColumn)?
            }
        };
        let count = position.cards(from).len() - index;
        let movable = if matches!(to, Pile::Column(_)) { position.run(from).len() } else { 1 };
        if count > movable && from != to {
            return Err(NotationError::Covered(self.card));
        }
        Ok(position.check(from, to, if from == to { 1 } else { count })?)
    }
}

type Words<'a> = &'a [&'a str];

fn skip<'a>(words: Words<'a>, optional: &[&str]) -> Words<'a> {
    words
        .split_first()
        .filter(|(first, _)| optional.contains(first))
        .map_or(words, |(_, rest)| rest)
}

/// `TH`, or `ten of hearts`.
fn card<'a>(words: Words<'a>) -> Option<(Card, Words<'a>)> {
    match words {
        [rank, "of", suit, rest @ ..] => {
            let rank = parse_rank(rank).or((1..=13).find(|&named| rank_name(named) == *rank))?;
            Some((
                Card::new(rank, Suit::ALL.into_iter().find(|named| named.name() == *suit)?),
                rest,
            ))
        }
        [word, rest @ ..] => Some((Card::parse(word)?, rest)),
        [] => None,
    }
}

fn target<'a>(moved: Card, words: Words<'a>, variant: Variant) -> Option<(Target, Words<'a>)> {
    let place = skip(words, &["to", "on", "onto", "into"]);
    // Two cards with no word between them are a column, or standard notation.
    if let Some((card, rest)) = card(place).filter(|_| place.len() < words.len()) {
        return Some((Target::Card(card), rest));
    }
    let columns = ["column", "col", "pile", "cascade", "stack", "tableau"];
    Some(match skip(place, &["a", "an"]) {
        ["out" | "home" | "foundation" | "foundations", rest @ ..] => {
            (Target::Pile(Pile::Home(moved.suit())), rest)
        }
        ["empty", "free", "cell", rest @ ..]
        | ["free" | "empty", "cell" | "freecell", rest @ ..]
        | ["temp" | "cell" | "freecell" | "free" | "fc" | "reserve", rest @ ..] => {
            let is_named = |cell: &u8| rest.first() == Some(&&*Pile::Cell(*cell).to_string());
            match (0..variant.cells()).find(is_named).or(numbered(rest, variant.cells())) {
                Some(cell) => (Target::Pile(Pile::Cell(cell)), &rest[1..]),
                None => (Target::FreeCell, rest),
            }
        }
        ["empty" | "space", rest @ ..] => {
            let rest = skip(skip(rest, &columns), &["space"]);
            match numbered(rest, variant.columns()) {
                Some(column) => (Target::Pile(Pile::Column(column)), &rest[1..]),
                None => (Target::EmptyColumn, rest),
            }
        }
        [word, rest @ ..] if columns.contains(word) => {
            (Target::Pile(Pile::Column(numbered(rest, variant.columns())?)), &rest[1..])
        }
        _ => return None,
    })
}

/// The first word as one of `count` places, which are numbered from 1.
fn numbered(words: Words, count: u8) -> Option<u8> {
    (0..count).find(|place| words.first() == Some(&&*(place + 1).to_string()))
}
