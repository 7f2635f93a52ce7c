use freecell_engine::{Game, Move, Position};
use serde::{Deserialize, Serialize};

use crate::{Refusal, limits};

/// Keeps the first moves of a board, and plays others after them. That covers moves and undos.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    /// [`Board::id`], so that an edit on its way cannot land on a later board.
    pub board: u32,
    /// One more than [`Board::edits`]. A repeat is thus never played twice.
    pub number: u32,
    pub keep: usize,
    /// In explicit notation, separated by spaces.
    pub moves: String,
    pub total: u32,
}

/// One member's game as a table holds it. Every move has been through the engine.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Board {
    pub id: u32,
    pub edits: u32,
    /// The game's own total, which counts undos too.
    pub total: u32,
    start: Game,
    moves: Vec<Move>,
    position: Position,
}

#[derive(Deserialize, Serialize)]
struct Written {
    id: u32,
    edits: u32,
    total: u32,
    link: String,
}

impl Board {
    pub(crate) fn new(id: u32, game: &Game, total: u32) -> Result<Board, Refusal> {
        let moves = game.moves().to_vec();
        if moves.len() > limits::BOARD_MOVES {
            return Err(Refusal::TooManyMoves);
        }
        let total = total.max(moves.len() as u32);
        Ok(Board {
            id,
            edits: 0,
            total,
            start: game.restarted(),
            moves,
            position: *game.position(),
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn game(&self) -> Game {
        let mut game = Game::from_link(&self.link()).expect("every move has been checked");
        game.raise_total(self.total);
        game
    }

    fn link(&self) -> String {
        format!("{}&moves={}", self.start.to_link(), Move::list(&self.moves).replace(' ', ","))
    }

    /// The edit that brings this board to `game`, unless that is another game altogether.
    pub(crate) fn edit_to(&self, game: &Game) -> Option<Edit> {
        let keep = self.moves.iter().zip(game.moves()).take_while(|(old, new)| old == new).count();
        let edit = self.edit(keep, &game.moves()[keep..], game.total());
        (game.start() == self.start.start() && edit.total >= self.least_total(&edit))
            .then_some(edit)
    }

    pub fn edit(&self, keep: usize, moves: &[Move], total: u32) -> Edit {
        Edit {
            board: self.id,
            number: self.edits.wrapping_add(1),
            keep,
            moves: Move::list(moves),
            total,
        }
    }

    /// Changes nothing unless the whole edit is legal.
    pub(crate) fn apply(&mut self, edit: &Edit) -> Result<(), Refusal> {
        let is_next = (edit.board, edit.number) == (self.id, self.edits.wrapping_add(1));
        if !is_next || edit.keep > self.moves.len() || edit.total < self.least_total(edit) {
            return Err(Refusal::OutOfStep);
        }
        let mut position = self.position;
        if edit.keep < self.moves.len() {
            position = *self.start.start();
            for &kept in &self.moves[..edit.keep] {
                position.play(kept).or(Err(Refusal::Illegal))?;
            }
        }
        let mut added = Vec::new();
        for word in edit.moves.split_whitespace() {
            if edit.keep + added.len() >= limits::BOARD_MOVES {
                return Err(Refusal::TooManyMoves);
            }
            let checked = position.parse_move(word).or(Err(Refusal::Illegal))?;
            added.push(position.play(checked).or(Err(Refusal::Illegal))?);
        }
        self.moves.truncate(edit.keep);
        self.moves.append(&mut added);
        self.position = position;
        self.edits = edit.number;
        self.total = edit.total;
        Ok(())
    }

    /// A total never goes down, and has counted each move on the board at least once.
    fn least_total(&self, edit: &Edit) -> u32 {
        self.total.max((edit.keep + edit.moves.split_whitespace().count()) as u32)
    }
}

impl From<Board> for Written {
    fn from(board: Board) -> Written {
        Written { id: board.id, edits: board.edits, total: board.total, link: board.link() }
    }
}

impl TryFrom<Written> for Board {
    type Error = Refusal;

    fn try_from(Written { id, edits, total, link }: Written) -> Result<Board, Refusal> {
        let game = Game::from_link(&link).or(Err(Refusal::Illegal))?;
        Ok(Board { edits, ..Board::new(id, &game, total)? })
    }
}
