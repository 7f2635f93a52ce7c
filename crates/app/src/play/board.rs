//! Whose board the page shows, and what the player may do with it.

use freecell_engine::{Card, Game, Hand, Move, Position};
use freecell_table::Name;

use crate::{Now, Remark, Spot};

/// While another board is shown, the player's own game waits untouched.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Board {
    #[default]
    Own,
    /// The player's board in a race, without the coach.
    Race(TableBoard),
    /// Someone else's board, or the player's own once their race has ended.
    Watched(TableBoard),
    Practice(PracticeBoard),
}

/// A lesson or a puzzle, in which nothing is played automatically.
#[derive(Clone, Debug, PartialEq)]
pub struct PracticeBoard {
    /// Each attempt has its own.
    pub id: u32,
    pub exercise: Exercise,
    pub game: Game,
    pub hint: Option<Move>,
    pub marked: Option<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exercise {
    /// From 1.
    Lesson(usize),
    Puzzle(usize),
    /// A position that the player once lost.
    SaveThisGame,
    /// A moment of the review.
    BetterMove,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableBoard {
    /// The member's id and the board's.
    pub id: (u32, u32),
    /// Who plays it, unless that is the player.
    pub player: Option<Name>,
    pub clock: Option<RaceClock>,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceClock {
    /// From this moment of the steady clock, which may be before the page opened.
    Since(i64),
    Stopped(u64),
}

impl RaceClock {
    pub(crate) fn elapsed_ms(self, now: Now) -> u64 {
        match self {
            RaceClock::Since(start) => (now.steady_ms as i64 - start).max(0) as u64,
            RaceClock::Stopped(elapsed) => elapsed,
        }
    }
}

/// What a command needs of the board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Look,
    Move,
    /// Any board that the player has to themselves.
    Alone,
    OwnGame,
}

impl Board {
    pub fn is_own(&self) -> bool {
        matches!(self, Board::Own)
    }

    pub fn at_table(&self) -> Option<&TableBoard> {
        match self {
            Board::Own | Board::Practice(_) => None,
            Board::Race(board) | Board::Watched(board) => Some(board),
        }
    }

    pub fn practice(&self) -> Option<&PracticeBoard> {
        if let Board::Practice(board) = self { Some(board) } else { None }
    }

    /// Its id and its game, unless it is the player's own. No member of a table has a practice's id.
    pub(crate) fn other(&self) -> Option<((u32, u32), &Game)> {
        match self {
            Board::Own => None,
            Board::Race(board) | Board::Watched(board) => Some((board.id, &board.game)),
            Board::Practice(board) => Some(((u32::MAX, board.id), &board.game)),
        }
    }

    /// The one place that says what each kind of board allows.
    pub(crate) fn check(&self, access: Access) -> Result<(), Remark> {
        match (self, access) {
            (Board::Own, _) | (_, Access::Look) | (Board::Race(_), Access::Move) => Ok(()),
            (Board::Race(_), _) => Err(Remark::NotInRace),
            (Board::Practice(_), Access::OwnGame) => Err(Remark::NotInPractice),
            (Board::Practice(_), _) => Ok(()),
            (Board::Watched(_), _) => Err(Remark::OnlyWatching),
        }
    }
}

/// All that a board needs to draw itself.
#[derive(Clone, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub hand: Option<Hand>,
    /// A move to point out.
    pub hint: Option<Move>,
    /// The cards that the coach speaks of.
    pub marked: Vec<Card>,
    /// The card of a move that lost.
    pub losing: Option<Card>,
    /// The moves that led here from the last scene, where their order is known.
    pub just_played: Vec<Move>,
    pub last_moved: Option<Card>,
    /// Whether the cards lie as they were dealt, with no move ever made.
    pub is_untouched: bool,

    /// Where the keyboard is.
    pub cursor: Option<Spot>,
    pub is_left_handed: bool,
    pub is_large_print: bool,
    /// Whether a tap moves a card without aiming.
    pub is_one_tap: bool,
}

impl Scene {
    pub fn still(position: Position) -> Scene {
        Scene {
            position,
            hand: None,
            hint: None,
            marked: Vec::new(),
            losing: None,
            just_played: Vec::new(),
            last_moved: None,
            is_untouched: false,

            cursor: None,
            is_large_print: false,
            is_left_handed: false,
            is_one_tap: false,
        }
    }
}
