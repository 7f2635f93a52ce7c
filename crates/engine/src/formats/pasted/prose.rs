//! The lines that are neither cards nor moves.

use crate::deals::deal::{DEAL_WORDS, MICROSOFT_WORDS, NUMBER_SIGNS};
use crate::formats::text::{Line, words};
use crate::{Card, Variant};

/// A title says what it names within this many words.
pub const WORDS_SEARCHED: usize = 24;
/// Words that only introduce a name or a link, besides those of a deal's title.
const INTRODUCTIONS: [&str; 7] = ["for", "game", "moves", "number", "solution", "to", "windows"];
const WORDS_OF_MOVES: [&str; 20] = [
    "cascade",
    "cell",
    "clubs",
    "col",
    "column",
    "diamonds",
    "foundation",
    "foundations",
    "freecell",
    "from",
    "hearts",
    "home",
    "move",
    "onto",
    "out",
    "pile",
    "spades",
    "stack",
    "tableau",
    "to",
];

/// The lines, with one replaced by what is left of it once a name or link is taken out.
pub fn with_parts<'a>(
    lines: &[Line<'a>],
    index: usize,
    parts: impl Iterator<Item = &'a str>,
) -> Vec<Line<'a>> {
    let parts = parts.map(|part| part.trim_start_matches(|letter: char| !letter.is_alphanumeric()));
    let parts = parts.filter(|part| !plain_words(part).all(|word| only_introduces(&word)));
    let parts = parts.map(|part| (lines[index].0, after_verdict(part).unwrap_or(part)));
    lines[..index].iter().copied().chain(parts).chain(lines[index + 1..].iter().copied()).collect()
}

pub fn only_introduces(word: &str) -> bool {
    let is_in_title = |variant: Variant| plain_words(variant.title()).any(|part| part == word);
    [&INTRODUCTIONS[..], &DEAL_WORDS, &MICROSOFT_WORDS, &NUMBER_SIGNS]
        .into_iter()
        .flatten()
        .any(|known| plain_words(known).any(|part| part == word))
        || Variant::ALL.into_iter().any(is_in_title)
}

/// What follows the sentence that `freecell solve` prints after a deal's name.
pub fn after_verdict(text: &str) -> Option<&str> {
    Some(text.trim_start().strip_prefix("winnable in ")?.split_once('.')?.1)
}

/// Blank lines and rules say nothing.
pub fn is_empty(text: &str) -> bool {
    !text.contains(char::is_alphanumeric)
}

/// The first line of what seems to be moves in a form that is not read.
pub fn unknown_moves<'a>(lines: &[Line<'a>]) -> Option<Line<'a>> {
    let seem_moves = |lines: &[Line]| {
        let all = || lines.iter().flat_map(|(_, text)| words(text)).filter(|word| !is_empty(word));
        let telling = all().filter(|word| is_word_of_a_move(word)).count();
        let are_mostly_telling = telling >= 2 && telling * 2 > all().count();
        all().any(is_packed_moves) || are_mostly_telling && all().any(is_card_or_code)
    };
    let alone = lines.iter().find(|&&line| seem_moves(&[line]));
    alone.or(lines.first().filter(|_| seem_moves(lines))).copied()
}

pub fn has_packed_moves(text: &str) -> bool {
    words(text).any(is_packed_moves)
}

fn plain_words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn is_word_of_a_move(word: &str) -> bool {
    is_card_or_code(word) || plain_words(word).all(|word| WORDS_OF_MOVES.contains(&&*word))
}

/// Times and dates have digits too, but are longer or have their own separators.
fn is_card_or_code(word: &str) -> bool {
    let is_short_code = word.chars().count() <= 6
        && word.contains(|letter: char| letter.is_ascii_digit())
        && !word.contains([':', '/']);
    is_short_code || Card::parse(word).is_some()
}

/// Moves with nothing between them, such as `4r462r27`.
fn is_packed_moves(word: &str) -> bool {
    let is_place = |letter: &char| matches!(letter, '1'..='8' | 'a'..='d' | 'f' | 'h' | 'r');
    let places = word.to_lowercase().chars().filter(is_place).count();
    let digits = word.chars().filter(char::is_ascii_digit).count();
    word.len() >= 8
        && places * 10 >= word.len() * 9
        && digits * 4 >= word.len()
        && word.contains(char::is_alphabetic)
}
