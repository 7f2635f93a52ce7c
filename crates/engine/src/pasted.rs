//! Text of unknown kind: a link, a board, or moves.

use crate::notation::Written;
use crate::text::{MAX_TEXT_BYTES, words};
use crate::{
    BoardError, Card, Dialect, Game, LinkError, Move, MoveList, MoveListError, Position, Rules,
};

/// A game that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// The game, after any moves.
    pub game: Game,
    /// The dialect of the text's list of moves, if it has one.
    pub dialect: Option<Dialect>,
}

/// Why a text opens no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PasteError {
    #[error("The text is over 1 MB, which is too long to be a board or a solution.")]
    TooLong,
    #[error("The text has no board, moves or link.")]
    Nothing,
    #[error("That link cannot be opened. {0}")]
    Link(#[from] LinkError),
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Moves(#[from] MoveListError),
}

impl Pasted {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = MAX_TEXT_BYTES;

    /// Reads a board or a deal's name under `rules`, a link, or moves. Moves follow a board or link
    /// above them, or else the start of the `open` game,
    /// or else its present position.
    pub fn read(
        text: &str,
        open: &Game,
        rules: Rules,
        dialect: Option<Dialect>,
    ) -> Result<Pasted, PasteError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(PasteError::TooLong);
        }
        let link = text.split_whitespace().find_map(link_in);
        let rest = link.and_then(|link| text.split_once(link)).map_or(text, |(_, rest)| rest);
        let not_a_board = match Position::parse(text, rules) {
            Ok(start) => return Ok(Pasted { game: Game::from_position(start), dialect: None }),
            Err(cause) => cause,
        };
        if let Some((start, moves)) = leading_board(text, rules) {
            return match after_moves(&Game::from_position(start), moves, dialect) {
                Err(PasteError::Nothing) => Err(not_a_board.into()),
                read => read,
            };
        } else if is_mostly_cards(rest) {
            return Err(not_a_board.into());
        }
        let Some(link) = link else {
            let mut so_far = open.restarted();
            let from_start = after_moves(&so_far, text, dialect);
            so_far.import(open.moves());
            return from_start.or_else(|cause| match text.parse() {
                Ok(deal) if cause == PasteError::Nothing => {
                    Ok(Pasted { game: Game::from_deal(deal, rules), dialect: None })
                }
                _ => after_moves(&so_far, text, dialect).or(Err(cause)),
            });
        };
        let game = Game::from_link(link)?;
        match after_moves(&game, rest, dialect) {
            Err(PasteError::Nothing) => Ok(Pasted { game, dialect: None }),
            read => read,
        }
    }
}

/// A whole board within the first lines, and the text below it.
fn leading_board(text: &str, rules: Rules) -> Option<(Position, &str)> {
    text.match_indices('\n').take(24).find_map(|(end, _)| {
        let (board, rest) = text.split_at(end);
        Some((Position::parse(board, rules).ok()?, rest))
    })
}

fn link_in(word: &str) -> Option<&str> {
    let (_, fragment) = word.split_once('#')?;
    // A sentence or a spreadsheet may have left its punctuation at the end.
    let fragment = fragment.trim_end_matches(['.', ',', ';', '"', ')', '>']);
    fragment.contains('=').then_some(fragment)
}

/// Words such as `4C` could be either a card or a move, and count for neither.
fn is_mostly_cards(text: &str) -> bool {
    let lean =
        |word| i32::from(Card::parse(word).is_some()) - i32::from(Written::parse(word).is_some());
    words(text).map(lean).sum::<i32>() > 1
}

fn after_moves(game: &Game, text: &str, dialect: Option<Dialect>) -> Result<Pasted, PasteError> {
    let list = MoveList::read(game.position(), text, dialect).map_err(|cause| match cause {
        MoveListError::NoMoves => PasteError::Nothing,
        cause => cause.into(),
    })?;
    let mut game = game.clone();
    game.import(&list.moves);
    Ok(Pasted { game, dialect: Some(list.dialect) })
}

impl Game {
    /// The moves so far, ten to a line, under a title that lets [`Pasted::read`] find their start.
    pub fn to_solution(&self) -> String {
        let mut text = format!("FreeCell moves for #{}\n", self.restarted().to_link());
        for line in self.moves().chunks(10) {
            text += &Move::list(line);
            text.push('\n');
        }
        text
    }
}
