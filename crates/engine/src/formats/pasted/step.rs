//! One entry of a list of moves, in any of the forms that are read.

use super::by_card::ByCard;
use super::sentence::Sentence;
use crate::excerpt::excerpt;
use crate::formats::notation::Written;
use crate::formats::text::{Line, words};
use crate::{Card, Dialect, Move, NotationError, Pile, Position, Quote, Variant};

pub struct Step<'a> {
    pub line: usize,
    pub text: &'a str,
    pub form: Form,
}

pub enum Form {
    /// The text is one word of standard notation, or a slip in its place.
    Notation,
    ByCard(ByCard),
    Sentence(Sentence),
    /// The board as it stands, or after one more move.
    Board(Box<Position>),
}

impl Step<'_> {
    /// The move that it stands for, which is none for a board that shows the present position.
    pub fn check(
        &self,
        position: &Position,
        dialect: Dialect,
    ) -> Result<Option<Move>, NotationError> {
        match &self.form {
            Form::Notation => position.parse_move_in(self.text, dialect),
            Form::ByCard(by_card) => by_card.check(position),
            Form::Sentence(sentence) => sentence.check(position),
            Form::Board(board) if has_same_cards(board, position) => return Ok(None),
            Form::Board(board) => move_between(position, board).ok_or(NotationError::OtherBoard),
        }
        .map(Some)
    }

    pub fn quote(&self) -> Quote {
        match self.form {
            Form::Board(_) => Quote::BoardOnLine(self.line),
            _ => Quote::Text(excerpt(self.text)),
        }
    }

    pub fn is_in_words(&self) -> bool {
        matches!(self.form, Form::ByCard(_) | Form::Sentence(_))
    }

    pub fn is_slip(&self, variant: Variant) -> bool {
        matches!(self.form, Form::Notation) && Written::parse(self.text, variant).is_none()
    }
}

/// The moves of a line, unless it is prose. A slip in notation still counts, so that it is reported.
pub fn in_line((line, text): Line<'_>, variant: Variant) -> Option<Vec<Step<'_>>> {
    let text = without_label(text).trim_end().trim_end_matches(['.', '!']);
    let step = |form| Step { line, text, form };
    if let Some(sentence) = Sentence::parse(text) {
        return Some(vec![step(Form::Sentence(sentence))]);
    }
    if let Some(moves) = ByCard::in_line(text, variant) {
        return Some(moves.into_iter().map(|by_card| step(Form::ByCard(by_card))).collect());
    }
    let is_notation =
        words(text).filter(|word| is_like_a_move(word, variant)).count() * 2 > words(text).count();
    is_notation.then(|| as_notation((line, text)))
}

pub fn as_notation((line, text): Line<'_>) -> Vec<Step<'_>> {
    words(text).map(|text| Step { line, text, form: Form::Notation }).collect()
}

pub fn is_like_a_move(word: &str, variant: Variant) -> bool {
    Written::parse(word, variant).is_some()
        || matches!(word.as_bytes(), [first, second]
            if first.is_ascii_digit() || second.is_ascii_digit())
}

/// Above zero for a word that can only be a card, and below for one that can only be a move. `4C`
/// could be either.
pub fn leaning(word: &str, variant: Variant) -> i32 {
    i32::from(Card::parse(word).is_some()) - i32::from(Written::parse(word, variant).is_some())
}

/// Without `12.`, `12)` or `Move:` in front.
fn without_label(text: &str) -> &str {
    let Some((label, rest)) = text.split_once(['.', ')', ':']) else { return text };
    let label = label.trim_start_matches(['"', ' ', '\t']).to_lowercase();
    let number = ["moves", "move", "solution"].iter().find_map(|word| label.strip_prefix(word));
    let is_label = !label.is_empty()
        && number.unwrap_or(&label).trim().bytes().all(|digit| digit.is_ascii_digit())
        && rest.starts_with(|letter: char| !letter.is_alphanumeric());
    if is_label && words(rest).next().is_some() { rest } else { text }
}

/// Whether two positions are of one game, and differ at most in their rules and the order of their cells.
pub fn has_same_cards(one: &Position, other: &Position) -> bool {
    let is_same = |pile| matches!(pile, Pile::Cell(_)) || one.cards(pile) == other.cards(pile);
    one.rules().variant() == other.rules().variant() && one.piles().all(is_same)
}

fn move_between(before: &Position, after: &Position) -> Option<Move> {
    let reached = before.legal_moves().into_iter().filter_map(|candidate| {
        let mut reached = *before;
        reached.apply(candidate);
        has_same_cards(&reached, after).then_some((candidate, reached))
    });
    reached.min_by_key(|(_, reached)| reached != after).map(|(candidate, _)| candidate)
}
