//! Lessons, puzzles and second tries. docs/learning.md is the manual.

mod banner;
mod dialog;
mod lesson_words;
mod offer;
mod tools;
mod words;

use leptos::prelude::*;

use crate::ui::lazy_view;
use banner::ExerciseBanner;
use dialog::PuzzlesDialog;
pub use offer::LessonsEntry;
use offer::LessonsOffer;
use tools::ExerciseTools;

lazy_view! {
    #[chunk(dialogs, sheets = ["practice"])]
    pub fn banner() { view! { <ExerciseBanner /> } }

    #[chunk(dialogs, sheets = ["practice"])]
    pub fn dialog() { view! { <PuzzlesDialog /> } }

    #[chunk(dialogs, sheets = ["practice"])]
    pub fn lessons_offer() { view! { <LessonsOffer /> } }

    #[chunk(dialogs, sheets = ["practice"])]
    pub fn tools() { view! { <ExerciseTools /> } }
}
