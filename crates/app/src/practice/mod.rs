//! Lessons, puzzles and second tries. [`Practice`] puts an exercise on the board, follows the moves
//! made there, and judges them.

mod attempt;
mod command;
mod exercises;
mod goal_task;
mod lessons;
mod links;
mod move_task;
mod progress;
mod results;
mod review;

mod status;

pub use attempt::{Attempt, Help, Task};
pub use command::PracticeCommand;
pub use exercises::Practice;
pub use goal_task::GoalTask;
pub use lessons::{LESSONS, Lesson, RULE_LESSONS};
pub(crate) use links::is_link;
pub use links::linked_puzzle;
pub use move_task::MoveTask;
pub use progress::Progress;
pub use review::{ReviewPlace, ReviewedGame, WrongTurn};
pub use status::{Mistake, Status};
