//! A deal's name, alone or in a title: `617`, `Game #7`, `Solution for ms7`.

use super::step::{self, Step};
use super::{PasteError, page_link, prose, title};
use crate::deals::deal::{DEAL_WORDS, MICROSOFT_WORDS, NUMBER_SIGNS};
use crate::formats::text::{Line, end_of};
use crate::{Deal, DealKind, Variant};

/// Words after which a number is a deal's, besides those of the page's own titles.
const CUES: [&str; 3] = ["game", "freecell", "number"];

pub struct Name<'a> {
    pub line: Line<'a>,
    typed: &'a str,
    kind: DealKind,
    /// Such as `35`, alone on its line.
    pub is_like_a_move: bool,
}

impl Name<'_> {
    /// The deal that it names when nothing else tells.
    pub fn deal(&self) -> Result<Deal, PasteError> {
        Deal::parse_as(self.typed, self.kind).map_err(|cause| match self.deals().pop() {
            Some(microsoft) => PasteError::OnlyMicrosoft { cause, microsoft },
            None => PasteError::Deal(cause),
        })
    }

    /// Each deal that it could name, ours first.
    pub fn deals(&self) -> Vec<Deal> {
        let kinds = [self.kind, DealKind::Microsoft];
        let mut deals: Vec<Deal> =
            kinds.into_iter().filter_map(|kind| Deal::parse_as(self.typed, kind).ok()).collect();
        deals.dedup();
        deals
    }
}

/// The first name above any move, and the lines without that name.
pub fn take<'a>(lines: &[Line<'a>], variant: Variant) -> Option<(Name<'a>, Vec<Line<'a>>)> {
    for (index, line @ (_, text)) in lines.iter().copied().enumerate() {
        let steps = step::in_line(line, variant);
        // “To freecell 2” names no deal.
        if steps.iter().flatten().any(Step::is_in_words) {
            break;
        }
        if let Some(name) = in_title(line).or_else(|| alone(line, variant)) {
            let end = end_of(name.typed, text);
            let parts = [&text[..end - name.typed.len()], &text[end..]];
            return Some((name, prose::with_parts(lines, index, parts.into_iter())));
        }
        if steps.is_some() {
            break;
        }
    }
    None
}

fn alone(line: Line<'_>, variant: Variant) -> Option<Name<'_>> {
    let typed = bare(line.1);
    let name = Name {
        line,
        typed,
        kind: DealKind::Numbered,
        is_like_a_move: step::is_like_a_move(typed, variant),
    };
    (is_number(typed) && !typed.contains(',') || !name.deals().is_empty()).then_some(name)
}

fn in_title(line @ (_, text): Line<'_>) -> Option<Name<'_>> {
    let words: Vec<&str> = text.split_whitespace().take(prose::WORDS_SEARCHED).collect();
    words.iter().enumerate().find_map(|(index, &word)| {
        let (before, after, word) = (&words[..index], &words[index + 1..], bare(word));
        let word = match word.split_once('#') {
            Some((cue, _)) if is_cue(cue) => &word[cue.len()..],
            _ => word,
        };
        let (above, onward) = text.split_at(end_of(word, text) - word.len());
        let is_cued = || {
            word.starts_with('#')
                || before.last().is_some_and(|&last| last == "#" || is_cue(last))
                || title::ends_with_game(above)
                || prose::after_verdict(&text[end_of(words[index], text)..]).is_some()
        };
        let counts_something_else =
            || page_link::ends_with_puzzle(above) || title::starts_with_cell_count(onward);
        let has_prefix = word.get(..2).is_some_and(|prefix| prefix.eq_ignore_ascii_case("ms"));
        let is_name = is_number(word) && is_cued() && !counts_something_else()
            || has_prefix && is_number(&word[2..])
            || word.parse().is_ok_and(|deal: Deal| deal.kind() == DealKind::Shuffle);
        if !is_name {
            return None;
        }
        // The rest of a number that is written like `12 345`.
        let is_group = |group: &&str| group.len() == 3 && is_number(group);
        let groups = if words[index].ends_with(char::is_numeric) { after } else { &[] };
        let last = groups.iter().map(|group| bare(group)).take_while(is_group).last();
        let typed = &text[end_of(word, text) - word.len()..end_of(last.unwrap_or(word), text)];
        let is_microsoft = words.iter().flat_map(|word| word.split('#')).any(is_microsoft_cue);
        let kind = if is_microsoft { DealKind::Microsoft } else { DealKind::Numbered };
        Some(Name { line, typed, kind, is_like_a_move: false })
    })
}

fn is_cue(word: &str) -> bool {
    is_microsoft_cue(word)
        || [&CUES[..], &DEAL_WORDS, &NUMBER_SIGNS].into_iter().any(|cues| is_among(cues, word))
}

fn is_microsoft_cue(word: &str) -> bool {
    is_among(&MICROSOFT_WORDS, word) || is_among(&["windows"], word)
}

fn is_among(cues: &[&str], word: &str) -> bool {
    let word = bare(word).to_lowercase();
    !word.is_empty() && cues.iter().any(|cue| bare(cue) == word)
}

/// Without the punctuation around it. A minus sign stays, so that -1 is not taken for 1.
fn bare(text: &str) -> &str {
    let is_punctuation = |letter: char| !letter.is_alphanumeric();
    let text = text.trim_end_matches(is_punctuation);
    text.trim_start_matches(|letter| is_punctuation(letter) && !matches!(letter, '#' | '-'))
}

fn is_number(word: &str) -> bool {
    let digits = word.trim_start_matches(['#', '-']);
    // A version or a date has full stops too, but no groups of three.
    digits.starts_with(char::is_numeric)
        && (digits.chars().all(|letter| letter.is_numeric() || letter == ',')
            || Deal::parse_as(digits, DealKind::Microsoft).is_ok())
}
