//! What the readers of boards, moves and links share.

/// Longer text is refused before any of it is read.
pub(crate) const MAX_TEXT_BYTES: usize = 1_000_000;

/// A line, or a part of one, with its number.
pub(crate) type Line<'a> = (usize, &'a str);

/// Lines with their numbers from 1, under any line ending and without a byte-order mark.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let text = text.trim_start_matches('\u{feff}');
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split(ending))
}

/// The words of a line. Semicolons and quotes are what a spreadsheet puts around them.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | ';' | '"'))
        .filter(|word| !word.is_empty())
}

/// The offset at which `part`, a slice of `whole`, ends.
pub(crate) fn end_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr() + part.len()
}
