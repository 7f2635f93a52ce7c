use freecell_app::Exercise;
use freecell_app::practice::PracticeCommand;
use leptos::prelude::*;

use crate::state::Exercises;
use crate::text::t;
use crate::ui::Button;

/// What the status line has in an exercise.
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
        Some(view! {
            <Button class="pill way-back" icon=Some("icon-back") label=way_back on_press=leave />
            {solution.map(|label| view! { <Button class="pill" label on_press=solve /> })}
        })
    }
}
