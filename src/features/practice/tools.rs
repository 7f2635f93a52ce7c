use freecell_app::practice::PracticeCommand;
use freecell_app::{Command, Dialog, Exercise};
use leptos::prelude::*;

use crate::state::Exercises;
use crate::text::t;
use crate::ui::{Button, CommandButton};

/// What the status line has in place of the light and the coach's tools.
#[component]
pub fn ExerciseTools() -> impl IntoView {
    let exercises = Exercises::get();
    let exercise = exercises.select(|client| Some(client.attempt()?.board.exercise));
    let leave = move || exercises.run(PracticeCommand::Leave);
    let solve = move || exercises.run(PracticeCommand::ShowSolution);
    move || {
        let exercise = exercise.get()?;
        let (way_back, solution) = match exercise {
            Exercise::Lesson(_) => (t!(leave_lessons), None),
            Exercise::BetterMove => (t!(back_to_review), Some(t!(better_line))),
            Exercise::Puzzle(_) | Exercise::SaveThisGame => (t!(my_game), Some(t!(solution))),
        };
        let is_puzzle = matches!(exercise, Exercise::Puzzle(_) | Exercise::SaveThisGame);
        let open_puzzles = Command::OpenDialog(Dialog::Puzzles);
        Some(view! {
            <div class="light">
                <Button class="pill" icon=Some("icon-back") label=way_back on_press=leave />
            </div>
            <div class="exercise-tools">
                {solution.map(|label| view! { <Button class="pill" label on_press=solve /> })}
                {is_puzzle.then(|| view! { <CommandButton class="pill" label=t!(all_puzzles) command=open_puzzles /> })}
            </div>
        })
    }
}
