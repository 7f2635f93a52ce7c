//! Plays the moves of a text, in the dialect that fits.

use super::listing::Listing;
use super::step::{Form, has_same_cards};
use super::title::Title;
use super::{fc_solve, link, name};
use crate::formats::text::{Line, MAX_TEXT_BYTES, numbered_lines};
use crate::{Dialect, Move, MoveList, MoveListError, NotationError, Position, Skipped};

impl MoveList {
    /// Reads pasted text or a file, skipping the lines above and below the moves.
    ///
    /// Without a `dialect`, it takes the one in which the list is legal, preferring one that wins
    /// and then the explicit one. If neither is legal, the error is from the one that got further.
    pub fn read(
        start: &Position,
        text: &str,
        dialect: Option<Dialect>,
    ) -> Result<MoveList, MoveListError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(MoveListError::TooLong);
        }
        let lines: Vec<Line> = numbered_lines(text).collect();
        let variant = start.rules().variant();
        // A title for other rules is left to be reported as not read.
        let title = Title::read(&lines, variant).ok().filter(|title| title.allows(start.rules()));
        let title = title.unwrap_or_default();
        let play = |start: &Position, lines: &[Line]| {
            Listing::read(&title.removed_from(lines, variant), start.rules())?.play(start, dialect)
        };
        let list = match (link::take(&lines), name::take(&lines, variant)) {
            (Some((Ok(linked), rest)), _) if has_same_cards(linked.start(), start) => {
                let moves = Move::list(linked.moves());
                let above = Listing::read(&[(1, &moves)], start.rules())?;
                let above = above.play_in(start, Dialect::Explicit)?;
                let below = Listing::read(&title.removed_from(&rest, variant), start.rules())?;
                let below =
                    below.play(&above.end, dialect.or(below.dialect_below_link(&above.end)))?;
                MoveList { moves: [above.moves, below.moves].concat(), ..below }
            }
            (_, Some((name, rest)))
                if name.deals().iter().any(|deal| deal.position(start.rules()) == *start) =>
            {
                match play(start, &rest) {
                    Ok(list) if list.end.is_won() => list,
                    below if name.is_like_a_move => play(start, &lines).or(below)?,
                    below => below?,
                }
            }
            _ => play(start, &lines)?,
        };
        if list.moves.is_empty() { Err(MoveListError::NoMoves) } else { Ok(list) }
    }
}

impl MoveListError {
    pub(super) fn moves_played(&self) -> usize {
        match self {
            MoveListError::BadMove { number, .. } => number - 1,
            _ => 0,
        }
    }
}

impl Listing<'_> {
    pub fn play(
        &self,
        start: &Position,
        dialect: Option<Dialect>,
    ) -> Result<MoveList, MoveListError> {
        let played = match dialect {
            Some(dialect) => self.play_in(start, dialect),
            None => self.play_in_either(start),
        };
        let list = match played {
            Err(cause) if self.is_from_fc_solve && dialect != Some(Dialect::Catalogue) => {
                fc_solve::play(start, &self.steps, dialect.is_none()).ok_or(cause)?
            }
            played => played?,
        };
        Ok(MoveList { skipped: Skipped::of(&self.skipped), ..list })
    }

    /// We write explicit moves below a link, and near the end they might also win as a catalogue's.
    pub fn dialect_below_link(&self, start: &Position) -> Option<Dialect> {
        self.play_in(start, Dialect::Explicit).ok().map(|_| Dialect::Explicit)
    }

    fn play_in_either(&self, start: &Position) -> Result<MoveList, MoveListError> {
        match (self.play_in(start, Dialect::Explicit), self.play_in(start, Dialect::Catalogue)) {
            (Ok(explicit), Ok(catalogue)) if catalogue.end.is_won() && !explicit.end.is_won() => {
                Ok(catalogue)
            }
            (Ok(legal), _) | (_, Ok(legal)) => Ok(legal),
            (Err(explicit), Err(catalogue))
                if catalogue.moves_played() > explicit.moves_played() =>
            {
                Err(catalogue)
            }
            (Err(explicit), Err(_)) => Err(explicit),
        }
    }

    fn play_in(&self, start: &Position, dialect: Dialect) -> Result<MoveList, MoveListError> {
        let mut list = MoveList::new(start, dialect);
        let mut number = 1;
        for (index, step) in self.steps.iter().enumerate() {
            let bad =
                |cause| MoveListError::BadMove { number, quote: step.quote(), dialect, cause };
            if let Some(written) = step.check(&list.end, dialect).map_err(bad)? {
                // The first board says where the moves start, so no move may lead up to it.
                if index == 0 && matches!(step.form, Form::Board(_)) {
                    return Err(bad(NotationError::OtherBoard));
                }
                list.push(written);
                list.push_unwritten();
                number += 1;
            }
        }
        Ok(list)
    }
}
