use freecell_app::Exercise;
use freecell_app::practice::{Help, Practice, Progress};
use freecell_engine::Suit;
use freecell_solver::puzzles::Puzzle;
use leptos::prelude::*;

use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::{Icon, When};

/// The moment of a solved puzzle, over the board. Screen readers have the banner.
#[component]
pub fn SolvedSign() -> impl IntoView {
    view! {
        <When is=Exercises::get().select(is_solved)>
            <div class="solved-sign" aria-hidden="true">
                <div>{Suit::ALL.map(|suit| view! { <Icon shape=suit.name() /> })}</div>
                <b>{t!(solved)}</b>
                <small>{AppState::get().select(|play| {
                    t!(some_of_all, some = Progress::of(play).count(1..=Puzzle::COUNT), all = Puzzle::COUNT)
                })}</small>
            </div>
        </When>
    }
}

/// One that ends in a win has the ring.
fn is_solved(practice: &Practice) -> bool {
    practice.attempt().is_some_and(|attempt| {
        matches!(attempt.board.exercise, Exercise::Puzzle(_))
            && attempt.status.is_success()
            && attempt.help < Help::Solution
            && !attempt.board.game.position().is_won()
    })
}
