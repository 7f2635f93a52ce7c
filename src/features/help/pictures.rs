//! The rules in pictures: the lessons' positions, each with the move that shows its idea.

use freecell_app::Scene;
use freecell_app::practice::{GoalTask, LESSONS};
use leptos::prelude::*;

use crate::board::Preview;
use crate::text::t;
use crate::ui::Sentence;

/// Each with its lesson's index, and how many of that lesson's moves are played.
fn pictures() -> [(usize, usize, &'static str); 4] {
    [
        (0, 1, t!(picture_home)),
        (1, 0, t!(picture_columns)),
        (2, 0, t!(picture_cells)),
        (3, 1, t!(picture_run)),
    ]
}

#[component]
pub fn Pictures() -> impl IntoView {
    let picture = |(index, played, caption): (usize, usize, &str)| {
        let lesson = &LESSONS[index];
        let (mut position, solution) = (lesson.position(), GoalTask::of_lesson(lesson).solution);
        for &next in &solution[..played] {
            position.play(next).expect("a lesson's solution is legal");
        }
        let scene = Scene { hint: Some(solution[played]), ..Scene::still(position) };
        view! {
            <figure>
                <Preview scene />
                <figcaption><Sentence text=caption.to_owned() /></figcaption>
            </figure>
        }
    };
    view! { <div class="pictures">{pictures().map(picture)}</div> }
}
