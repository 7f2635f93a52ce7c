//! Which lines of a text are a board.

use super::fc_solve;
use super::step::{self, Step, leaning};
use crate::formats::board_text::parse_foundation;
use crate::formats::text::{Line, end_of, words};
use crate::{Card, Variant};

const COLUMN_LABELS: [&str; 7] = ["column", "col", "cascade", "pile", "stack", "tableau", "c"];
/// As fc-solve draws them.
pub const CELLS_IN_A_ROW: usize = 4;

/// What a line would be in a board. Each text is without its label.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Foundations(&'a str),
    Cells(&'a str),
    /// fc-solve's plain output has both on one line, with no labels.
    CellsAndFoundations(&'a str, &'a str),
    /// A column after a colon, or after a label with this number.
    Column(Option<usize>, &'a str),
    /// A column, a row, a blank line or prose.
    Plain(&'a str),
}

impl<'a> Part<'a> {
    pub fn of(line: &'a str) -> Part<'a> {
        if let Some((label, rest)) = line.split_once(':') {
            let label: Vec<String> = words(label).map(str::to_lowercase).collect();
            let label: Vec<&str> = label.iter().map(String::as_str).collect();
            // These labels are also plain English, as in “Cells: 3”.
            let has_cards = words(rest).all(|word| cards_at_home(word).is_some() || is_gap(word));
            match label[..] {
                [] => return Part::Column(None, rest),
                ["foundations" | "founds", ..] => return Part::Foundations(rest),
                ["freecells" | "fc", ..] => return Part::Cells(rest),
                ["foundation" | "home"] if has_cards => return Part::Foundations(rest),
                ["free", "cells"] | ["cells" | "freecell"] if has_cards => {
                    return Part::Cells(rest);
                }
                _ => {}
            }
        }
        let first_home = words(line).find(|word| parse_foundation(word).is_some());
        if let Some(word) = first_home {
            let (cells, home) = line.split_at(end_of(word, line) - word.len());
            if words(cells).all(|word| Card::parse(word).is_some())
                && words(home).filter_map(parse_foundation).count() == 4
            {
                return Part::CellsAndFoundations(cells, home);
            }
        }
        numbered(line).unwrap_or(Part::Plain(line))
    }

    fn cards(self) -> usize {
        let loose = |text| words(text).filter_map(Card::parse).count();
        let home = |text| words(text).filter_map(cards_at_home).sum::<usize>();
        match self {
            Part::Foundations(text) => home(text),
            Part::CellsAndFoundations(cells, text) => loose(cells) + home(text),
            Part::Cells(text) | Part::Column(_, text) | Part::Plain(text) => loose(text),
        }
    }

    fn has_foundations(self) -> bool {
        matches!(self, Part::Foundations(_) | Part::CellsAndFoundations(..))
    }

    fn may_begin_a_board(self) -> bool {
        match self {
            Part::Column(_, text) => self.cards() > 0 || words(text).all(is_gap),
            Part::Plain(text) => self.cards() * 2 > words(text).count(),
            _ => true,
        }
    }

    fn leaning(self, variant: Variant) -> i32 {
        match self {
            Part::Cells(text) | Part::Column(_, text) | Part::Plain(text) => {
                words(text).map(|word| leaning(word, variant)).sum()
            }
            _ => 0,
        }
    }
}

/// `Column 3: …`, `3. …` or `Row 3: …`.
fn numbered(line: &str) -> Option<Part<'_>> {
    let (label, rest) = line.split_at(line.find(|letter: char| letter.is_ascii_digit())?);
    let label = label.trim_matches(|letter: char| !letter.is_alphabetic()).to_lowercase();
    let tenth = rest.strip_prefix("10").map(|rest| (10, rest));
    let (number, rest) = tenth.unwrap_or((usize::from(rest.as_bytes()[0] - b'0'), &rest[1..]));
    let rest = match rest.strip_prefix([':', '.', ')']) {
        Some(rest) => rest,
        None if label.len() > 1 && !rest.starts_with(char::is_alphanumeric) => rest,
        None => return None,
    };
    match label.as_str() {
        "row" => Some(Part::Plain(rest)),
        label => (label.is_empty() || COLUMN_LABELS.contains(&label))
            .then_some(Part::Column(Some(number), rest)),
    }
}

/// A foundation is written `H-4`, or as its top card.
fn cards_at_home(word: &str) -> Option<usize> {
    let rank = parse_foundation(word).map(|(_, rank)| rank);
    rank.or(Card::parse(word).map(Card::rank)).map(usize::from)
}

/// What people write for an empty place.
pub fn is_gap(word: &str) -> bool {
    let word = word.trim_matches(['(', ')', '[', ']', '-', '–', '—', '_']);
    word.is_empty() || word.eq_ignore_ascii_case("empty") || word.eq_ignore_ascii_case("none")
}

/// What a header lists. The brackets of `[ ]` are one empty cell.
pub fn cells(header: &str) -> impl Iterator<Item = &str> {
    words(header).filter(|word| !matches!(*word, "[" | "("))
}

/// The dashes under a row of fc-solve's cells.
pub fn is_cell_ruler(text: &str) -> bool {
    (1..=CELLS_IN_A_ROW).contains(&words(text).count()) && words(text).all(|word| word == "---")
}

/// The dashes above fc-solve's columns.
pub fn is_column_ruler(text: &str) -> bool {
    words(text).count() > CELLS_IN_A_ROW && words(text).all(|word| word == "--")
}

/// How many of the first lines belong together, and whether they are a board.
pub fn leading(lines: &[Line], variant: Variant) -> (usize, bool) {
    let mut cards = 0;
    let mut leaning = 0;
    let mut has_foundations = false;
    let mut length = 0;
    for (index, &line) in lines.iter().enumerate() {
        let part = Part::of(line.1);
        let belongs = match part {
            _ if index == 0 => part.may_begin_a_board() && !is_moves(line, part, variant),
            _ if words(line.1).next().is_none() => continue,
            _ if part.has_foundations() => !has_foundations,
            _ if fc_solve::is_remark(line.1) || line.1.contains("===") => false,
            _ if cards < 52 => !is_moves(line, part, variant),
            Part::Cells(_) => true,
            Part::Column(_, text) | Part::Plain(text) if words(text).all(is_gap) => true,
            // A card too many is a slip in this board.
            _ => {
                index == length
                    && part.may_begin_a_board()
                    && part.leaning(variant) > 0
                    && !is_moves(line, part, variant)
            }
        };
        if !belongs {
            break;
        }
        cards += part.cards();
        leaning += part.leaning(variant);
        has_foundations |= part.has_foundations();
        length = index + 1;
    }
    (length.max(1), has_foundations || leaning > 1)
}

fn is_moves(line: Line, part: Part, variant: Variant) -> bool {
    step::in_line(line, variant)
        .is_some_and(|steps| part.leaning(variant) < 0 || steps.iter().any(Step::is_in_words))
}
