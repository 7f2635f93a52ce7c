//! Lessons, puzzles and second tries. [`Practice::step`] puts an exercise on the board of a
//! [`Play`](freecell_play::Play), follows the moves made there, and judges them.
//!
//! This crate is a part of the page, and its items change with the page.

mod attempt;
mod client;
mod event;
mod goal_task;
mod lessons;
mod move_task;
mod progress;
mod status;

pub use attempt::{Attempt, Help, Task};
pub use client::{Practice, linked_puzzle};
pub use event::{Command, Effect, Event};
pub use goal_task::GoalTask;
pub use lessons::{LESSONS, Lesson};
pub use move_task::MoveTask;
pub use progress::Progress;
pub use status::{Mistake, Status};
