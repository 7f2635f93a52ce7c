//! Lessons, puzzles and second tries. [`Practice`] puts an exercise on the board, follows the moves
//! made there, and judges them.

mod attempt;
mod command;
mod exercises;
mod goal_task;
mod lessons;
mod move_task;
mod progress;
mod second_try;
mod status;

pub use attempt::{Attempt, Help, Task};
pub use command::PracticeCommand;
pub(crate) use exercises::is_link;
pub use exercises::{Practice, linked_puzzle};
pub use goal_task::GoalTask;
pub use lessons::{LESSONS, Lesson};
pub use move_task::MoveTask;
pub use progress::Progress;
pub use status::{Mistake, Status};
