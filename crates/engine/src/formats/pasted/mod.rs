//! Text of unknown kind: a link, a deal's name, a board, or moves.
//!
//! Links and saves must reach nothing in here, which keeps it out of the page's first download.

mod board_forms;
mod board_lines;
mod board_shape;
mod by_card;
mod fc_solve;
mod link;
mod listing;
mod name;
mod page_link;
mod phrase;
mod playing;
mod prose;
mod reading;
mod sentence;
mod step;
mod title;
mod vocabulary;

pub use page_link::PageLink;

use crate::{
    BoardError, Deal, DealError, Dialect, Game, LinkError, Move, MoveListError, Position, Rules,
    RulesError, Skipped,
};

/// A game that was read from text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    /// The game, after any moves.
    pub game: Game,
    /// The dialect of the text's list of moves, if it has one.
    pub dialect: Option<Dialect>,
    /// The lines that were not read, if there are any.
    pub skipped: Option<Skipped>,
    /// The other reading, if the deal's number is also a legal move in the open game.
    pub as_moves: Option<Box<Pasted>>,
}

/// Why a text opens no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    #[error(transparent)]
    Deal(DealError),
    #[error("{cause} Did you mean {microsoft}?")]
    OnlyMicrosoft { cause: DealError, microsoft: Deal },
    #[error("Read as moves for deal {deal}. {cause}")]
    MovesOfDeal { deal: Deal, cause: MoveListError },
    #[error("The text has moves, but no deal, board or link for them to follow.")]
    OnlyMoves,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("That is no game, but something for the page to open.")]
    ForThePage(PageLink),
}

impl Position {
    /// Board text that [`Pasted::read`] reads under this position's rules. Unless they are
    /// FreeCell's usual ones, they are named on a first line, which other solvers do not read.
    pub fn to_titled_text(&self) -> String {
        if self.rules() == Rules::default() {
            self.to_string()
        } else {
            format!("{}\n{self}", self.rules().title())
        }
    }
}

impl Game {
    /// The moves so far, ten to a line, under a title that lets [`Pasted::read`] find their start.
    pub fn to_solution(&self) -> String {
        let title = self.start().rules().variant().title();
        let mut text = format!("{title} moves for #{}\n", self.restarted().to_link());
        for line in self.moves().chunks(10) {
            text += &Move::list(line);
            text.push('\n');
        }
        text
    }
}
