//! A position as text, in fc-solve's format and the spellings that people use.

use std::fmt;

use super::text::{Line, MAX_TEXT_BYTES, end_of, numbered_lines, words};
use crate::excerpt::excerpt;
use crate::rules::card::{parse_rank, rank_letter};
use crate::rules::position::MAX_COLUMN;
use crate::{Card, Pile, Position, Rules, Suit};

/// Why a text is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum BoardError {
    #[error("The board is over 1 MB, which is too long to be a board.")]
    TooLong,
    #[error("The text has no cards. A board has a line for each column, such as “4C 2C 9C”.")]
    NoCards,
    #[error("Line {line}: “{word}” is not a card.")]
    UnknownCard { line: usize, word: String },
    #[error(
        "Line {line}: “{word}” is not a foundation. Write one like H-4, or H-0 if it is empty."
    )]
    UnknownFoundation { line: usize, word: String },
    #[error("Line {line}: {card} is already on line {first_line}.")]
    Repeated { line: usize, card: Card, first_line: usize },
    #[error("Line {line}: the board ends without {}.", list(.cards))]
    Missing { line: usize, cards: Vec<Card> },
    #[error("Line {line}: a board of this game has only {columns} columns.")]
    TooManyColumns { line: usize, columns: usize },
    #[error("Line {line}: there is no free cell for {card}, since this game has {cells}.")]
    TooFewCells { line: usize, card: Card, cells: u8 },
    #[error("Line {line}: the board lists {listed} free cells, but this game has {cells}.")]
    TooManyCells { line: usize, listed: usize, cells: u8 },
    #[error("Line {line}: the column could grow past 19 cards from {card}, which no deal reaches.")]
    ColumnTooLong { line: usize, card: Card },
    #[error("Line {line}: {card} is not lined up under a column.")]
    Misaligned { line: usize, card: Card },
}

impl BoardError {
    /// Whether a game with more cells or columns might have read the board.
    pub fn suggests_another_game(&self) -> bool {
        matches!(
            self,
            BoardError::TooManyColumns { columns: 8, .. }
                | BoardError::TooFewCells { cells: 4, .. }
                | BoardError::TooManyCells { cells: 4, .. }
        )
    }
}

fn list(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(", ")
}

/// A line that holds a column, or a row of an opening deal.
struct CardLine<'a> {
    number: usize,
    text: &'a str,
    has_colon: bool,
}

impl CardLine<'_> {
    fn is_blank(&self) -> bool {
        !self.has_colon && words(self.text).next().is_none()
    }
}

/// A position being filled, which knows the line that each card came from.
pub(crate) struct Reader {
    position: Position,
    line_of: [Option<usize>; 52],
}

impl Position {
    /// Reads board text. The number of cells comes from `rules`, never from the text.
    pub fn parse(text: &str, rules: Rules) -> Result<Position, BoardError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(BoardError::TooLong);
        }
        let mut reader = Reader::new(rules);
        let last_line = reader.read_lines(&mut numbered_lines(text))?;
        reader.finish(last_line.ok_or(BoardError::NoCards)?)
    }
}

/// Whether a line above the board is prose, or blank, rather than cards with a slip among them.
fn is_title(line: &str) -> bool {
    let cards = words(line).filter_map(Card::parse).count();
    cards * 2 < words(line).count().max(1)
}

/// As for fc-solve, blank lines under the headers are empty columns, up to the game's number.
fn trim_blank_lines(lines: &mut Vec<CardLine>, columns: usize) {
    while lines.last().is_some_and(CardLine::is_blank) {
        lines.pop();
    }
    let blanks = lines.iter().take_while(|line| line.is_blank()).count();
    lines.drain(..blanks.min(lines.len().saturating_sub(columns)));
}

impl Reader {
    pub(crate) fn new(rules: Rules) -> Reader {
        Reader { position: Position::empty(rules), line_of: [None; 52] }
    }

    /// Reads headers and columns, and gives the number of the last line that had any.
    pub(crate) fn read_lines(
        &mut self,
        lines: &mut dyn Iterator<Item = Line>,
    ) -> Result<Option<usize>, BoardError> {
        let mut card_lines = Vec::new();
        let mut last_line = None;
        let mut has_columns = false;
        for (number, text) in lines {
            let (label, rest) = text.split_once(':').unwrap_or((text, ""));
            let is_labelled = |names: [&str; 2]| {
                words(label).next().is_some_and(|first| {
                    text.contains(':') && names.iter().any(|name| first.eq_ignore_ascii_case(name))
                })
            };
            if is_labelled(["foundations", "founds"]) {
                self.read_foundations(number, rest)?;
            } else if is_labelled(["freecells", "fc"]) {
                self.read_cells(number, rest)?;
            } else {
                let has_colon = text.contains(':') && words(label).next().is_none();
                let text = if has_colon { rest } else { text };
                let line = CardLine { number, text, has_colon };
                if last_line.is_none() && !has_colon && is_title(text) {
                    continue;
                }
                if !line.is_blank() {
                    last_line = Some(number);
                    has_columns = true;
                }
                card_lines.push(line);
                continue;
            }
            last_line = Some(number);
            // A blank line between the headers is no column.
            if !has_columns {
                card_lines.clear();
            }
        }
        trim_blank_lines(&mut card_lines, self.position.columns().count());
        self.read_columns(card_lines)?;
        Ok(last_line)
    }

    fn read_foundations(&mut self, line: usize, text: &str) -> Result<(), BoardError> {
        for word in words(text) {
            let (suit, top) = parse_foundation(word)
                .ok_or_else(|| BoardError::UnknownFoundation { line, word: excerpt(word) })?;
            for rank in 1..=top {
                self.place(line, Card::new(rank, suit), Pile::Home(suit))?;
            }
        }
        Ok(())
    }

    fn read_cells(&mut self, line: usize, text: &str) -> Result<(), BoardError> {
        let (listed, most) = (words(text).count(), self.position.rules().variant().cells());
        if listed > most.into() {
            return Err(BoardError::TooManyCells { line, listed, cells: most });
        }
        let cells = self.position.rules().cells();
        // fc-solve prints each cell four characters wide, and an empty one as blanks.
        let is_padded =
            text.is_ascii() && words(text).all(|word| end_of(word, text).is_multiple_of(4));
        for (index, word) in words(text).enumerate().filter(|&(_, word)| word != "-") {
            let written_at = if is_padded { end_of(word, text) / 4 - 1 } else { index };
            let card = parse_card(line, word)?;
            // A card written past this game's last cell takes any that is free.
            let cell = (0..cells)
                .filter(|&cell| self.position.top(Pile::Cell(cell)).is_none())
                .min_by_key(|&cell| usize::from(cell) != written_at)
                .ok_or(BoardError::TooFewCells { line, card, cells })?;
            self.place(line, card, Pile::Cell(cell))?;
        }
        Ok(())
    }

    fn read_columns(&mut self, mut lines: Vec<CardLine>) -> Result<(), BoardError> {
        let has_colons = lines.iter().any(|line| line.has_colon);
        let rows = || lines.iter().filter(|line| !line.is_blank());
        let variant = self.position.rules().variant();
        let columns = usize::from(variant.columns());
        let is_unbegun = self.line_of == [None; 52];
        // The cards for the cells are the last row, unless a header has had them.
        let dealt = if is_unbegun { 52 } else { 52 - variant.dealt_cells() };
        let dealt_rows = (0..dealt).step_by(columns).map(|first| columns.min(dealt - first));
        let lengths = rows().map(|line| words(line.text).count());
        let odd_rows = lengths.zip(dealt_rows.clone()).filter(|(is, dealt)| is != dealt).count();
        // With all 52 cards still to come, one odd row is a slip, and is reported as such.
        let is_row_wise =
            !has_colons && rows().count() == dealt_rows.count() && odd_rows <= is_unbegun.into();
        if is_row_wise || has_colons || lines.len() > columns {
            lines.retain(|line| !line.is_blank());
        }
        for (line_index, &CardLine { number: line, text, .. }) in lines.iter().enumerate() {
            for (word_index, word) in words(text).enumerate() {
                let card = parse_card(line, word)?;
                let pile = match if is_row_wise { word_index } else { line_index } {
                    column if column >= columns => {
                        return Err(BoardError::TooManyColumns { line, columns });
                    }
                    column if is_row_wise => variant.dealt_pile(line_index * columns + column),
                    column => Pile::Column(column as u8),
                };
                self.place(line, card, pile)?;
            }
        }
        Ok(())
    }

    pub(crate) fn place(&mut self, line: usize, card: Card, pile: Pile) -> Result<(), BoardError> {
        if let Some(first_line) = self.line_of[card.index()].replace(line) {
            return Err(BoardError::Repeated { line, card, first_line });
        }
        let built_down_to_an_ace = self.position.cards(pile).len() + usize::from(card.rank());
        if matches!(pile, Pile::Column(_)) && built_down_to_an_ace > MAX_COLUMN {
            return Err(BoardError::ColumnTooLong { line, card });
        }
        self.position.push(pile, card);
        Ok(())
    }

    pub(crate) fn finish(self, last_line: usize) -> Result<Position, BoardError> {
        let cards: Vec<Card> =
            Card::DECK.into_iter().filter(|card| self.line_of[card.index()].is_none()).collect();
        if cards.is_empty() {
            Ok(self.position)
        } else {
            Err(BoardError::Missing { line: last_line, cards })
        }
    }
}

pub(crate) fn parse_card(line: usize, word: &str) -> Result<Card, BoardError> {
    Card::parse(word).ok_or_else(|| BoardError::UnknownCard { line, word: excerpt(word) })
}

pub(crate) fn parse_foundation(word: &str) -> Option<(Suit, u8)> {
    let (suit, rank) = word.split_once('-')?;
    let suit = Card::parse(&format!("A{suit}"))?.suit();
    Some((suit, if rank == "0" { 0 } else { parse_rank(rank)? }))
}

impl fmt::Display for Position {
    /// A deal that fills no cell is eight lines of cards; any other position has headers and colons.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_opening =
            self.columns().map(|pile| self.cards(pile).len()).eq([7, 7, 7, 7, 6, 6, 6, 6]);
        if !is_opening {
            f.write_str("Foundations:")?;
            for suit in [Suit::Hearts, Suit::Clubs, Suit::Diamonds, Suit::Spades] {
                let top = self.top(Pile::Home(suit)).map_or('0', |card| rank_letter(card.rank()));
                write!(f, " {}-{top}", suit.letter())?;
            }
            f.write_str("\nFreecells:")?;
            for cell in 0..self.rules().cells() {
                match self.top(Pile::Cell(cell)) {
                    Some(card) => write!(f, " {card}")?,
                    None => f.write_str(" -")?,
                }
            }
            f.write_str("\n")?;
        }
        for pile in self.columns() {
            f.write_str(if is_opening { "" } else { ":" })?;
            for (index, card) in self.cards(pile).iter().enumerate() {
                write!(f, "{}{card}", if is_opening && index == 0 { "" } else { " " })?;
            }
            f.write_str("\n")?;
        }
        Ok(())
    }
}
