//! What a name or a chat message may hold.

use std::ops::RangeInclusive;

/// Characters that would turn round the text beside them.
const BIDI_CONTROLS: [RangeInclusive<char>; 2] = ['\u{202a}'..='\u{202e}', '\u{2066}'..='\u{2069}'];
/// Characters that draw nothing, though emoji and some scripts need them.
const INVISIBLE: [RangeInclusive<char>; 12] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{61c}'..='\u{61c}',
    '\u{115f}'..='\u{1160}',
    '\u{200b}'..='\u{200f}',
    '\u{2060}'..='\u{206f}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{feff}'..='\u{feff}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{e0000}'..='\u{e0fff}',
];

fn without(ranges: &[RangeInclusive<char>], text: &str) -> String {
    let text = text.replace(|letter| ranges.iter().any(|range| range.contains(&letter)), "");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Two names with the same look count as the same.
pub fn comparable(text: &str) -> String {
    without(&INVISIBLE, text).to_lowercase()
}

pub fn one_line(text: &str, most_chars: usize) -> Option<String> {
    let text = without(&BIDI_CONTROLS, text);
    let fits = text.chars().count() <= most_chars && !comparable(&text).is_empty();
    (fits && !text.contains(char::is_control)).then_some(text)
}
