//! How many cells and columns a board shows, which tells Eight Off and Seahaven Towers from the rest.

use super::board_lines::{self, Part, is_cell_ruler, is_column_ruler};
use crate::formats::text::{Line, end_of, words};
use crate::{BoardError, Variant};

/// The width of a cell or a column in fc-solve's output.
pub const PITCH: usize = 4;

/// Only what is marked counts: a column without a colon may be the rest of the line above.
#[derive(Default)]
pub struct Shape {
    cells: usize,
    /// How far a header reaches if its blanks are empty cells, as fc-solve prints them.
    padded_cells: usize,
    cells_line: usize,
    columns: usize,
    columns_line: usize,
}

impl Shape {
    /// Of lines that are one board and nothing else.
    pub fn of(board: &[Line]) -> Shape {
        let mut shape = Shape::default();
        let mut is_drawn = false;
        for &(line, text) in board {
            match Part::of(text) {
                Part::CellsAndFoundations(..) => is_drawn = true,
                Part::Cells(cells) => {
                    shape.cells = board_lines::cells(cells).count();
                    shape.padded_cells = padded_cells(cells);
                    shape.cells_line = line;
                }
                Part::Column(..) => {
                    shape.columns += 1;
                    shape.columns_line = line;
                }
                Part::Plain(text) if is_drawn && is_cell_ruler(text) => {
                    shape.cells += words(text).count();
                    shape.cells_line = line;
                }
                Part::Plain(text) if is_column_ruler(text) => {
                    shape.columns = words(text).count();
                    shape.columns_line = line;
                }
                _ => {}
            }
        }
        shape
    }

    /// Of the first board in a text.
    pub fn first(mut lines: &[Line], variant: Variant) -> Shape {
        while !lines.is_empty() {
            let (length, is_board) = board_lines::leading(lines, variant);
            if is_board {
                return Shape::of(&lines[..length]);
            }
            lines = &lines[length..];
        }
        Shape::default()
    }

    /// The one game that has as many cells or columns, if `variant` has fewer.
    pub fn larger_game(&self, variant: Variant) -> Option<Variant> {
        let has_cells_of = |other: Variant| {
            let (own, more) = (usize::from(variant.cells()), usize::from(other.cells()));
            more > own && (self.cells == more || (own + 1..=more).contains(&self.padded_cells))
        };
        Variant::ALL
            .into_iter()
            .find(|&other| has_cells_of(other) || self.has_more_columns_of(other, variant))
    }

    fn has_more_columns_of(&self, other: Variant, variant: Variant) -> bool {
        other.columns() > variant.columns() && self.columns == usize::from(other.columns())
    }

    /// Fails on a board of a larger game, even where the places that `variant` lacks are empty.
    pub fn check(&self, variant: Variant) -> Result<(), BoardError> {
        let (cells, columns) = (variant.cells(), usize::from(variant.columns()));
        if self.cells > cells.into() {
            let (line, listed) = (self.cells_line, self.cells);
            return Err(BoardError::TooManyCells { line, listed, cells });
        }
        if Variant::ALL.into_iter().any(|other| self.has_more_columns_of(other, variant)) {
            return Err(BoardError::TooManyColumns { line: self.columns_line, columns });
        }
        Ok(())
    }
}

fn padded_cells(header: &str) -> usize {
    let header = header.trim_end_matches('\r');
    let is_padded = header.bytes().all(|byte| byte == b' ' || byte.is_ascii_alphanumeric())
        && header.len().is_multiple_of(PITCH)
        && words(header).all(|word| end_of(word, header).is_multiple_of(PITCH));
    if is_padded { header.len() / PITCH } else { 0 }
}
