//! The rules in pictures: the lessons' positions, each with the move that shows its idea.

use freecell_play::Scene;
use freecell_practice::{GoalTask, LESSONS};
use leptos::prelude::*;

use crate::board::Preview;
use crate::components::Sentence;

/// Each with its lesson's index, and how many of that lesson's moves are played.
const PICTURES: [(usize, usize, &str); 4] = [
    (
        0,
        1,
        "Foundations build up by suit, so 2♥ follows A♥ home. They give their top card back if you need it.",
    ),
    (
        1,
        0,
        "Columns build down in alternating colours, so 9♥ goes on 10♠. Any card or run may start an empty one.",
    ),
    (
        2,
        0,
        "Free cells hold one card each, for as long as you like. K♠ fits on no column, so it waits in one.",
    ),
    (
        3,
        1,
        "A run moves together if you have the room. Two empty cells let the three cards from 9♥ go on 10♠.",
    ),
];

#[component]
pub fn Pictures() -> impl IntoView {
    let picture = |(index, played, caption): (usize, usize, &str)| {
        let lesson = &LESSONS[index];
        let (mut position, solution) = (lesson.position(), GoalTask::of_lesson(lesson).solution);
        solution[..played].iter().for_each(|&next| _ = position.play(next));
        let scene = Scene { hint: Some(solution[played]), ..Scene::still(position) };
        view! {
            <figure>
                <Preview scene />
                <figcaption><Sentence text=caption.to_owned() /></figcaption>
            </figure>
        }
    };
    view! { <div class="pictures">{PICTURES.map(picture)}</div> }
}
