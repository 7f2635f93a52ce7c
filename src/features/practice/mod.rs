//! Lessons, puzzles and second tries. docs/learning.md is the manual.

mod banner;
mod dialog;
mod lesson_words;
mod solved;
mod tools;
mod words;

use leptos::prelude::*;

use crate::ui::lazy_view;
use banner::ExerciseBanner;
use dialog::LearnDialog;
use solved::SolvedSign;
use tools::ExerciseTools;

lazy_view! {
    #[chunk(dialogs, sheets = ["practice"])]
    pub fn banner() { view! { <ExerciseBanner /> } }

    #[chunk(dialogs, sheets = ["practice"])]
    pub fn dialog() { view! { <LearnDialog /> } }

    #[chunk(dialogs, sheets = ["practice"])]
    pub fn solved_sign() { view! { <SolvedSign /> } }

    #[chunk(dialogs, sheets = ["practice"])]
    pub fn tools() { view! { <ExerciseTools /> } }
}
