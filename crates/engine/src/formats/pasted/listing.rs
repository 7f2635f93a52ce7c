//! Sorts the lines of a text into boards, moves and prose.

use super::step::{self, Form, Step};
use super::{board_forms, board_lines, fc_solve, prose};
use crate::excerpt::excerpt;
use crate::formats::text::{Line, words};
use crate::{Card, MoveListError, Position, Rules};

/// The boards and moves of a text, before any is played.
pub struct Listing<'a> {
    pub steps: Vec<Step<'a>>,
    pub skipped: Vec<Line<'a>>,
    pub is_from_fc_solve: bool,
}

enum Entry<'a> {
    Board(Step<'a>),
    Moves(Line<'a>, Vec<Step<'a>>),
    Prose(Line<'a>),
}

impl Entry<'_> {
    fn into_prose(self) -> Self {
        if let Entry::Moves(line, _) = self { Entry::Prose(line) } else { self }
    }
}

impl<'a> Listing<'a> {
    /// Prose is skipped above and below the moves. Among them, it is a slip.
    pub fn read(lines: &[Line<'a>], rules: Rules) -> Result<Listing<'a>, MoveListError> {
        let entries = entries(lines, rules)?;
        let any_move = |is_wanted: &dyn Fn(&Step) -> bool| {
            let has = |entry: &Entry| matches!(entry, Entry::Moves(_, steps) if steps.iter().any(is_wanted));
            entries.iter().any(has)
        };
        let has_moves = any_move(&|step| !step.is_slip(rules.variant()));
        let is_in_words = any_move(&|step| step.is_in_words());
        let is_listed = |entry: &Entry| match entry {
            Entry::Board(_) => false,
            Entry::Moves(..) => has_moves,
            Entry::Prose((_, text)) => is_in_words && is_like_a_move_in_words(text),
        };
        let first = entries.iter().position(is_listed).unwrap_or(entries.len());
        let listed = first..=entries.iter().rposition(is_listed).unwrap_or(0);

        let is_from_fc_solve = lines.iter().any(|(_, text)| fc_solve::is_remark(text));
        let mut listing = Listing { steps: Vec::new(), skipped: Vec::new(), is_from_fc_solve };
        for (index, entry) in entries.into_iter().enumerate() {
            match entry {
                Entry::Board(board) => listing.steps.push(board),
                Entry::Moves(_, steps) if has_moves => listing.steps.extend(steps),
                Entry::Prose(line) if listed.contains(&index) && is_in_words => {
                    return Err(unknown_form(line));
                }
                Entry::Prose(line) if listed.contains(&index) => {
                    listing.steps.extend(step::as_notation(line));
                }
                Entry::Moves(line, _) | Entry::Prose(line) => listing.skipped.push(line),
            }
        }
        let last_read = listing.steps.last().map_or(0, |step| step.line);
        let below = listing.skipped.partition_point(|&(number, _)| number < last_read);
        match prose::unknown_moves(&listing.skipped[below..]) {
            Some(line) if !has_moves => Err(unknown_form(line)),
            _ => Ok(listing),
        }
    }

    /// Counts a whole line as not read, in place of any parts of it.
    pub fn skip(&mut self, line: Line<'a>) {
        self.skipped.retain(|&(number, _)| number != line.0);
        self.skipped.insert(self.skipped.partition_point(|&(number, _)| number < line.0), line);
    }

    pub fn has_moves(&self) -> bool {
        self.steps.len() > usize::from(self.opening_board().is_some())
    }

    /// The board above all moves.
    pub fn opening_board(&self) -> Option<&Position> {
        match &self.steps.first()?.form {
            Form::Board(board) => Some(board),
            _ => None,
        }
    }
}

fn entries<'a>(mut lines: &[Line<'a>], rules: Rules) -> Result<Vec<Entry<'a>>, MoveListError> {
    let mut entries = Vec::new();
    let mut has_board = false;
    while let Some(&(line, text)) = lines.first() {
        let (length, is_board) = board_lines::leading(lines, rules.variant());
        let (together, rest) = lines.split_at(length);
        if is_board {
            let board = board_forms::read(together, rules)?;
            // Above a deal, headings such as “C1 C2 C3” only look like moves.
            if !has_board && board.cards_home() == 0 {
                entries = entries.into_iter().map(Entry::into_prose).collect();
            }
            has_board = true;
            entries.push(Entry::Board(Step { line, text, form: Form::Board(Box::new(board)) }));
        } else {
            let says_something =
                |(_, text): &&Line| !prose::is_empty(text) && !fc_solve::is_remark(text);
            entries.extend(together.iter().filter(says_something).map(|&line| {
                step::in_line(line, rules.variant())
                    .map_or(Entry::Prose(line), |steps| Entry::Moves(line, steps))
            }));
        }
        lines = rest;
    }
    Ok(entries)
}

/// Catches a slip in the first or last line of moves that are written in words.
fn is_like_a_move_in_words(text: &str) -> bool {
    let is_card = |word: &str| Card::parse(word).is_some() && word == word.to_uppercase();
    let words: Vec<&str> = words(text).collect();
    match words[..] {
        ["Move", _, "card" | "cards", ..] | [_, "out"] | [_, "to", "temp"] => true,
        _ => words.len() <= 4 && words.iter().any(|word| is_card(word)),
    }
}

fn unknown_form((line, text): Line) -> MoveListError {
    MoveListError::UnknownForm { line, text: excerpt(text) }
}
