//! Lists of moves as people paste them, in either dialect.

use crate::notation::Written;
use crate::text::{MAX_TEXT_BYTES, excerpt, numbered_lines, words};
use crate::{Card, Move, NotationError, Position, Suit};

/// What a list of moves leaves unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Every move is listed, and a bare move to an empty column is one card.
    Explicit,
    /// Published human solutions: a bare move to an empty column is the longest run that may
    /// move, and cards that no column needs go home unwritten after each move.
    Catalogue,
}

/// Moves that were all legal from the position that they were read in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveList {
    /// Every move, unwritten ones included.
    pub moves: Vec<Move>,
    /// The dialect that the text was read in.
    pub dialect: Dialect,
    /// The position after the last move.
    pub end: Position,
}

/// Why a text is no list of moves.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MoveListError {
    #[error("The moves are over 1 MB, which is too long to be a game.")]
    TooLong,
    #[error("The text has no moves. A move is written like 3a, 35, 3h or 37v2.")]
    NoMoves,
    #[error("Move {number} (“{word}”) cannot be played. {cause}")]
    BadMove { number: usize, word: String, dialect: Dialect, cause: NotationError },
}

impl MoveListError {
    fn moves_played(&self) -> usize {
        match self {
            MoveListError::BadMove { number, .. } => number - 1,
            _ => 0,
        }
    }
}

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
        let lines: Vec<&str> = numbered_lines(text).map(|(_, line)| line).collect();
        let first =
            lines.iter().position(|line| lists_moves(line)).ok_or(MoveListError::NoMoves)?;
        let last = lines.iter().rposition(|line| lists_moves(line)).unwrap_or(first);
        let listed = lines[first..=last].iter().flat_map(|line| words(line));
        let read_in = |dialect| MoveList::replay(start, listed.clone(), dialect);

        if let Some(dialect) = dialect {
            return read_in(dialect);
        }
        match (read_in(Dialect::Explicit), read_in(Dialect::Catalogue)) {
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

    /// Plays every word as a move.
    pub(crate) fn replay<'a>(
        start: &Position,
        words: impl Iterator<Item = &'a str>,
        dialect: Dialect,
    ) -> Result<MoveList, MoveListError> {
        let mut list = MoveList { moves: Vec::new(), dialect, end: *start };
        for (number, word) in (1..).zip(words) {
            let written = list.end.parse_move_in(word, dialect).map_err(|cause| {
                MoveListError::BadMove { number, word: excerpt(word), dialect, cause }
            })?;
            let mut next = Some(written);
            while let Some(legal) = next {
                list.end.apply(legal);
                list.moves.push(legal);
                next = match dialect {
                    Dialect::Explicit => None,
                    Dialect::Catalogue => {
                        list.end.next_move_home(&|card| goes_home_unwritten(&list.end, card))
                    }
                };
            }
        }
        Ok(list)
    }
}

fn goes_home_unwritten(position: &Position, card: Card) -> bool {
    let mut opposite = Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
    card.rank() <= 2 || opposite.all(|suit| position.home_rank(suit) + 1 >= card.rank())
}

/// Tells moves from prose. A line with a slip in it still counts, so that the slip is reported.
fn lists_moves(line: &str) -> bool {
    let is_like_a_move = |word: &&str| {
        Written::parse(word).is_some()
            || matches!(word.as_bytes(), [first, second]
                if first.is_ascii_digit() || second.is_ascii_digit())
    };
    words(line).filter(is_like_a_move).count() * 2 > words(line).count()
}
