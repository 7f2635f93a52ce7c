use freecell_engine::Game;
use leptos::prelude::*;

use super::{answered, words};
use crate::features::replay::Replay;
use crate::state::AppState;

#[component]
pub fn TheirGame() -> impl IntoView {
    let challenge = answered::of(&AppState::get().read())?;
    let (sender, score) = (words::sender(&challenge).to_owned(), words::score(challenge.score()));
    Some(view! {
        <Replay game=Game::from_challenge(&challenge)><bdi>{sender}</bdi> ": " {score}</Replay>
    })
}
