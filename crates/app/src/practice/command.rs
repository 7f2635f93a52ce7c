use freecell_engine::{Game, Id};
use freecell_records::Blunder;

use super::ReviewPlace;

#[derive(Clone, Debug)]
pub enum PracticeCommand {
    /// From 1.
    Lesson(usize),
    Puzzle(usize),
    /// Starts with the first of these positions.
    Mistakes(Vec<Blunder>),
    /// Reviews a finished game of this series.
    Review(Id, Box<Game>),
    /// Those that the statistics have of the game under review.
    WrongTurnsRead(Vec<(Id, Blunder)>),
    FindBetterMove(Box<ReviewPlace>),
    ShowBetterLine(Box<ReviewPlace>),
    ShowShortestWin,
    /// Shows the next move, or plays the one that is shown.
    Hint,
    Restart,
    /// Starts again, and shows each move in turn.
    ShowSolution,
    /// Shows each move from here on.
    ShowRest,
    /// Goes back to the player's game, or to its review if the exercise came from there.
    Leave,
    LeaveForEasyDeal,
}
