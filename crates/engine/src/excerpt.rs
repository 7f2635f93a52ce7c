const MOST_CHARS: usize = 24;

/// As much of a user's text as an error message can quote, with nothing that a terminal obeys.
pub(crate) fn excerpt(text: &str) -> String {
    let mut letters =
        text.trim().chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    let mut quoted: String = letters.by_ref().take(MOST_CHARS).collect();
    if letters.next().is_some() {
        quoted.push('…');
    }
    quoted
}
