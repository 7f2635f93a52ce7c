use freecell_play::{Command as PlayCommand, Dialog, Exercise};
use freecell_practice::Command;
use leptos::prelude::*;

use super::Exercises;
use crate::components::{Button, CommandButton};

/// What the status line has in place of the light and the coach's tools.
#[component]
pub fn ExerciseTools() -> impl IntoView {
    let exercises = Exercises::get();
    let exercise = exercises.select(|client| Some(client.attempt()?.board.exercise));
    let leave = move || exercises.run(Command::Leave);
    let solve = move || exercises.run(Command::ShowSolution);
    move || {
        let exercise = exercise.get()?;
        let (way_back, solution) = match exercise {
            Exercise::Lesson(_) => ("Leave the lessons", None),
            Exercise::BetterMove => ("Back to the review", Some("Better line")),
            Exercise::Puzzle(_) | Exercise::SaveThisGame => ("My game", Some("Solution")),
        };
        let is_puzzle = matches!(exercise, Exercise::Puzzle(_) | Exercise::SaveThisGame);
        let open_puzzles = PlayCommand::OpenDialog(Dialog::Puzzles);
        Some(view! {
            <div class="light">
                <Button class="pill" icon=Some("icon-back") label=way_back on_press=leave />
            </div>
            <div class="exercise-tools">
                {solution.map(|label| view! { <Button class="pill" label on_press=solve /> })}
                {is_puzzle.then(|| view! { <CommandButton class="pill" label="All puzzles" command=open_puzzles /> })}
            </div>
        })
    }
}
