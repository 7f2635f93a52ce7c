//! Lessons, puzzles and second tries. docs/learning.md is the manual.

mod banner;
mod dialog;
mod lesson_words;
mod offer;
mod state;
mod tools;
mod words;

pub use banner::ExerciseBanner;
pub use dialog::PuzzlesDialog;
pub use offer::{LessonsEntry, LessonsOffer};
pub use state::Exercises;
pub use tools::ExerciseTools;
