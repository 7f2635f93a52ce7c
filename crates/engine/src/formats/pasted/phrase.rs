//! Finds known phrases in a line, in any case, with any punctuation, and in scripts without spaces.

use crate::deals::deal::{grouped_number, narrow};

/// A title says what it has to say within this many characters.
const CHARS_SEARCHED: usize = 160;

/// A run of letters, a run of digits, or one Chinese or Japanese character.
pub struct Token<'a> {
    /// The line from this token on.
    pub rest: &'a str,
    pub text: &'a str,
    /// In lower case, and not full-width.
    pub plain: String,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        self.plain.starts_with(|letter: char| letter.is_ascii_digit())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Digit,
    WordByItself,
    Punctuation,
}

fn class(letter: char) -> Class {
    match narrow(letter) {
        '0'..='9' => Class::Digit,
        // Typed for the degree sign in `n°`, and the other way round.
        'º' => Class::Punctuation,
        letter if !letter.is_alphabetic() => Class::Punctuation,
        '\u{3000}'.. => Class::WordByItself,
        _ => Class::Letter,
    }
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut letters = line.char_indices().take(CHARS_SEARCHED).peekable();
    while let Some((start, first)) = letters.next() {
        let kind = class(first);
        if kind == Class::Punctuation {
            continue;
        }
        let mut end = start + first.len_utf8();
        while kind != Class::WordByItself
            && let Some((_, next)) = letters.next_if(|&(_, next)| class(next) == kind)
        {
            end += next.len_utf8();
        }
        let text = &line[start..end];
        tokens.push(Token { rest: &line[start..], text, plain: plain(text).collect() });
    }
    tokens
}

fn plain(text: &str) -> impl DoubleEndedIterator<Item = char> {
    let letters = text.chars().filter(|&letter| class(letter) != Class::Punctuation);
    letters.map(narrow).flat_map(char::to_lowercase)
}

/// How many of the first tokens spell the phrase.
pub fn starts_with(tokens: &[Token], phrase: &str) -> Option<usize> {
    let mut wanted = plain(phrase).peekable();
    let mut count = 0;
    while wanted.peek().is_some() {
        for letter in tokens.get(count)?.plain.chars() {
            if wanted.next() != Some(letter) {
                return None;
            }
        }
        count += 1;
    }
    Some(count)
}

/// Whether the last words of a text spell the phrase.
pub fn ends_with(text: &str, phrase: &str) -> bool {
    let mut letters = text.chars().rev();
    let mut spelled = letters.by_ref().filter(|&letter| class(letter) != Class::Punctuation);
    let is_spelled = plain(phrase).rev().all(|wanted| {
        spelled.next().is_some_and(|letter| narrow(letter).to_lowercase().eq([wanted]))
    });
    is_spelled && letters.next().is_none_or(|letter| class(letter) != Class::Letter)
}

/// The same as [`starts_with`] for a phrase with `{}`, and the number that stands there.
pub fn starts_with_number(tokens: &[Token], phrase: &str) -> Option<(usize, u64)> {
    let (before, after) = phrase.split_once("{}")?;
    let first = starts_with(tokens, before)?;
    let digits = tokens[first..].iter().take_while(|token| token.is_number()).count();
    // The number may be written in groups, and another may follow it.
    (first + 1..=first + digits).rev().find_map(|end| {
        let (from, last) = (tokens[first].rest, &tokens[end - 1]);
        let written = &from[..from.len() - last.rest.len() + last.text.len()];
        let number = grouped_number(&String::from_iter(written.chars().map(narrow)))?;
        Some((end + starts_with(&tokens[end..], after)?, number))
    })
}
