//! Boards with labels, in dealing order, or laid out as on the table.

use super::board_lines::{self, CELLS_IN_A_ROW, Part, is_cell_ruler, is_column_ruler, is_gap};
use super::board_shape::{PITCH, Shape};
use crate::formats::board_text::{Reader, parse_card};
use crate::formats::text::{Line, end_of, words};
use crate::rules::card::rank_letter;
use crate::rules::position::MAX_COLUMN;
use crate::{BoardError, Card, Pile, Position, Rules};

/// The width of a row of fc-solve's cells, and of the blanks around its first.
const ROW_WIDTH: usize = PITCH * CELLS_IN_A_ROW;
const HOME_GAP: usize = 9;

/// Reads lines that are one board and nothing else.
pub fn read(lines: &[Line], rules: Rules) -> Result<Position, BoardError> {
    Shape::of(lines).check(rules.variant())?;
    let mut headers: Vec<(usize, String)> = Vec::new();
    let mut body: Vec<(usize, Part)> = Vec::new();
    let mut rest = lines;
    while let [(number, text), below @ ..] = rest {
        let (number, text) = (*number, *text);
        rest = below;
        let mut header = |number, label, text| headers.push((number, format!("{label}:{text}")));
        match Part::of(text) {
            Part::Foundations(home) => header(number, "Founds", foundations(home)),
            Part::Cells(cells) => header(number, "FC", with_dashes(cells)),
            Part::CellsAndFoundations(cells, home) => {
                header(number, "Founds", home.to_owned());
                header(number, "FC", format!("{:>1$}", cells.trim_start(), ROW_WIDTH + HOME_GAP));
                if let Some(((number, row), under)) = second_row_of_cells(below) {
                    header(number, "FC", format!("{:ROW_WIDTH$} {row}", ""));
                    rest = under;
                }
            }
            part => {
                body.push((number, part));
                continue;
            }
        }
        // A blank line between the headers is no column.
        if body.iter().rev().all(|&(_, part)| is_blank(part)) {
            body.clear();
        }
    }
    let filled: Vec<Line> = (body.iter().filter(|&&(_, part)| !is_blank(part)))
        .map(|&(number, part)| (number, text_of(part)))
        .collect();

    let mut reader = Reader::new(rules);
    let variant = rules.variant();
    let width = usize::from(variant.columns());
    let mut read_text = |columns: Vec<(usize, String)>| {
        let lines = headers.iter().chain(&columns);
        reader.read_lines(&mut lines.map(|(number, text)| (*number, text.as_str())))
    };
    if let Some(ruler) = filled.iter().take(2).position(|&(_, text)| is_column_ruler(text)) {
        if words(filled[ruler].1).count() > width {
            return Err(BoardError::TooManyColumns { line: filled[ruler].0, columns: width });
        }
        read_text(Vec::new())?;
        read_rows(&mut reader, filled[ruler].1, &filled[..ruler], &filled[ruler + 1..])?;
    } else if let Some(columns) = in_one_line(&filled, width) {
        read_text(columns)?;
    } else if headers.is_empty() && is_in_dealing_order(&filled) {
        read_text(Vec::new())?;
        let cards =
            filled.iter().flat_map(|&(line, text)| words(text).map(move |word| (line, word)));
        for (earlier, (line, word)) in cards.enumerate() {
            reader.place(line, parse_card(line, word)?, variant.dealt_pile(earlier))?;
        }
    } else {
        read_text(by_label(&body, width).unwrap_or_else(|| in_order(&body)))?;
    }
    let last = lines.iter().rfind(|(_, text)| words(text).next().is_some());
    reader.finish(last.ok_or(BoardError::NoCards)?.0)
}

fn text_of(part: Part<'_>) -> &str {
    match part {
        Part::Column(_, text) | Part::Plain(text) => text,
        _ => "",
    }
}

fn is_blank(part: Part) -> bool {
    matches!(part, Part::Plain(text) if words(text).next().is_none())
}

fn foundations(text: &str) -> String {
    let written = |word: &str| match Card::parse(word) {
        Some(top) => format!(" {}-{}", top.suit().letter(), rank_letter(top.rank())),
        None => format!(" {word}"),
    };
    words(text).filter(|word| !is_gap(word)).map(written).collect()
}

/// Without a word for an empty cell, the blanks must stay as they are.
fn with_dashes(cells: &str) -> String {
    if !words(cells).any(is_gap) {
        return cells.to_owned();
    }
    let listed = board_lines::cells(cells);
    listed.map(|word| format!(" {}", if is_gap(word) { "-" } else { word })).collect()
}

/// The row between two rulers, where fc-solve draws Eight Off's last cells, and the lines from the
/// second ruler on.
fn second_row_of_cells<'a, 'b>(lines: &'b [Line<'a>]) -> Option<(Line<'a>, &'b [Line<'a>])> {
    let mut filled = (0..lines.len()).filter(|&index| words(lines[index].1).next().is_some());
    let is_ruler = |index: &usize| is_cell_ruler(lines[*index].1);
    filled.next().filter(is_ruler)?;
    let row = filled.next()?;
    if is_ruler(&row) {
        return Some(((lines[row].0, ""), &lines[row..]));
    }
    Some((lines[row], &lines[filled.next().filter(is_ruler)?..]))
}

fn column(text: &str) -> String {
    if words(text).all(is_gap) { ":".to_owned() } else { format!(":{text}") }
}

fn in_order(body: &[(usize, Part)]) -> Vec<(usize, String)> {
    let written = |part| match part {
        Part::Plain(text) if is_blank(part) || !words(text).all(is_gap) => text.to_owned(),
        part => column(text_of(part)),
    };
    body.iter().map(|&(number, part)| (number, written(part))).collect()
}

/// All columns, if each line has its own number. An empty one may be left out.
fn by_label(body: &[(usize, Part)], width: usize) -> Option<Vec<(usize, String)>> {
    let first = usize::from(!body.iter().any(|(_, part)| matches!(part, Part::Column(Some(0), _))));
    let mut columns = vec![None; width];
    for &(number, part) in body.iter().filter(|&&(_, part)| !is_blank(part)) {
        let Part::Column(Some(label), text) = part else { return None };
        if columns.get_mut(label - first)?.replace((number, column(text))).is_some() {
            return None;
        }
    }
    let line = body.first()?.0;
    Some(columns.into_iter().map(|read| read.unwrap_or((line, column("")))).collect())
}

/// Columns or rows that share a line, with a mark between them.
fn in_one_line(filled: &[Line], width: usize) -> Option<Vec<(usize, String)>> {
    let &[(number, text)] = filled else { return None };
    let groups = |mark| text.trim().trim_matches(mark).split(mark);
    let mark = ['/', '|', ':', ';', ',', '\t'].into_iter().find(|&mark| {
        groups(mark).count() <= width
            && groups(mark).all(|group| words(group).count() <= MAX_COLUMN)
            && groups(mark).filter(|group| words(group).count() > 1).count() > 1
    })?;
    Some(groups(mark).map(|group| (number, group.to_owned())).collect())
}

/// A first line that is too long for a column, or too many lines of one card.
fn is_in_dealing_order(filled: &[Line]) -> bool {
    let mut lengths = filled.iter().map(|(_, text)| words(text).count());
    let is_long = |length| length > MAX_COLUMN;
    lengths.clone().next().is_some_and(is_long)
        || is_long(filled.len()) && lengths.all(|length| length == 1)
}

/// Each card belongs to the column under whose dashes it ends.
fn read_rows(
    reader: &mut Reader,
    ruler: &str,
    above: &[Line],
    rows: &[Line],
) -> Result<(), BoardError> {
    let end = |word, text: &str| text[..end_of(word, text)].chars().count();
    let first_end = words(ruler).next().map_or(0, |dashes| end(dashes, ruler));
    for &(line, text) in above {
        if let Some(word) = words(text).find(|word| !is_gap(word)) {
            return Err(BoardError::Misaligned { line, card: parse_card(line, word)? });
        }
    }
    let mut heights = vec![0; words(ruler).count()];
    for (row, &(line, text)) in rows.iter().enumerate() {
        for word in words(text) {
            let card = parse_card(line, word)?;
            let column = (0..heights.len())
                .find(|&column| {
                    end(word, text) == first_end + column * PITCH && heights[column] == row
                })
                .ok_or(BoardError::Misaligned { line, card })?;
            heights[column] += 1;
            reader.place(line, card, Pile::Column(column as u8))?;
        }
    }
    Ok(())
}
