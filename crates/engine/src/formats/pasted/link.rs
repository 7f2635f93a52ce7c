//! A link inside a message.

use super::prose;
use crate::formats::text::{Line, end_of};
use crate::{Game, LinkError, Suit};

const FIELDS: [&str; 13] = [
    "deal",
    "board",
    "game",
    "rule",
    "cells",
    "moves",
    "challenge",
    "by",
    "undos",
    "aids",
    "answers",
    "line",
    "length",
];
/// What may close a link with no space after it, as in Markdown, HTML or Chinese.
const CLOSERS: &str = "!?)]<>\"'*|”’»）。，、！？";

/// The game of the first link, and the lines without that link.
pub fn take<'a>(lines: &[Line<'a>]) -> Option<(Result<Game, LinkError>, Vec<Line<'a>>)> {
    let with_fields = lines.iter().enumerate().flat_map(|(index, (_, text))| {
        text.split_whitespace().filter_map(move |word| {
            let (_, fragment) = word.split_once('#')?;
            fragment.contains('=').then_some((index, word, fragment))
        })
    });
    // Another site's link counts only where there is none of ours, so that it gets its error.
    let (index, word, whole) =
        with_fields.min_by_key(|(_, _, fragment)| !fragment.split('&').any(is_known))?;
    let open = |fragment: &str| Game::from_link(&fragment.replace("&amp;", "&"));
    // A board's title may have brackets of its own.
    let closed = closed(whole);
    let fragment = [closed, whole].map(trimmed).into_iter().find(|fragment| open(fragment).is_ok());
    let fragment = fragment.unwrap_or(trimmed(closed));

    let (_, text) = lines[index];
    let before = &text[..end_of(word, text) - word.len()];
    let unknown = fragment.split('&').filter(|field| !is_known(field));
    let parts = [before].into_iter().chain(unknown).chain([&text[end_of(fragment, text)..]]);
    Some((open(fragment), prose::with_parts(lines, index, parts)))
}

/// Up to the first mark that may close it.
pub fn closed(fragment: &str) -> &str {
    fragment.split(|letter| CLOSERS.contains(letter)).next().unwrap_or(fragment)
}

/// Without the punctuation or emoji that a sentence left at its end.
pub fn trimmed(fragment: &str) -> &str {
    let is_suit = |letter| Suit::from_char(letter).is_some();
    fragment.trim_end_matches(|letter: char| {
        !(letter.is_alphanumeric() || letter == '=' || is_suit(letter))
    })
}

fn is_known(field: &str) -> bool {
    let key = field.trim_start_matches("amp;").split_once('=').map(|(key, _)| key);
    key.is_some_and(|key| FIELDS.iter().any(|known| key.eq_ignore_ascii_case(known)))
}
