//! What can happen to a [`Practice`](crate::Practice), and what it leaves for the page to do.

use freecell_play::PracticeRequest;
use freecell_records::Blunder;

#[derive(Clone, Debug)]
pub enum Event {
    Command(Command),
    /// With what it has asked of this client.
    PlayStepped(Vec<PracticeRequest>),
    /// The answer to [`Effect::SetTimer`].
    Timer,
    CoachReplied(String),
    CoachFailed,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// From 1.
    Lesson(usize),
    Puzzle(usize),
    SaveGame(Box<Blunder>),
    /// Looks for a better move at this moment of the review.
    FindBetterMove(usize),
    ShowBetterLine(usize),
    /// Starts again, and shows each move in turn.
    ShowSolution,
    /// Shows each move from here on.
    ShowRest,
    /// Goes back to the player's game, or to its review if the exercise came from there.
    Leave,
    LeaveForEasyDeal,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(freecell_play::Effect),
    /// The other clients are to be told.
    PlayStepped,
    /// Asks for one [`Event::Timer`], in place of any that has not yet come.
    SetTimer {
        ms: u64,
    },
    /// For a worker of this client's own, so that the player's game keeps its findings.
    AskCoach(String),
    StopCoach,
    /// The link that a reload is to open, which may be empty.
    ShowInAddress(String),
}
