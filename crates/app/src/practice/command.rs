use freecell_records::Blunder;

#[derive(Clone, Debug)]
pub enum PracticeCommand {
    /// From 1.
    Lesson(usize),
    Puzzle(usize),
    SaveGame(Box<Blunder>),
    /// Looks for a better move at this moment of the review.
    FindBetterMove(usize),
    ShowBetterLine(usize),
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
