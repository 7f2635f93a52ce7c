//! The player's win beside the one that they set out to beat.

use std::cmp::Ordering;

use freecell_engine::{Challenge, Game};
use leptos::prelude::*;

use super::{answered, words};
use crate::state::AppState;
use crate::text::{self, t};

pub fn verdict(own: &Challenge, theirs: &Challenge) -> String {
    match own.score().cmp(&theirs.score()) {
        Ordering::Less => {
            theirs.name().map_or(t!(you_beat_friend).into(), |player| t!(you_beat, player))
        }
        Ordering::Equal => t!(dead_heat).to_owned(),
        Ordering::Greater => t!(stays_ahead, player = words::sender(theirs)),
    }
}

#[component]
pub fn Comparison() -> impl IntoView {
    let results = AppState::get().select(answered::results);
    move || results.get().map(|(own, theirs)| view! { <Columns own theirs /> })
}

#[component]
fn Columns(own: Challenge, theirs: Challenge) -> impl IntoView {
    let column = |name: &str, result: &Challenge| {
        let game = Game::from_challenge(result);
        view! {
            <div>
                <dt><bdi>{name.to_owned()}</bdi></dt>
                <dd class="score">{t!(move_count, moves = result.score().moves)}</dd>
                <dd class="score">{text::clock(u64::from(result.seconds()) * 1000)}</dd>
                <dd class="detail">{text::aids(&game)}</dd>
                <dd class="detail">{text::undos(&game)}</dd>
            </div>
        }
    };
    view! { <dl class="versus">{column(t!(you), &own)} {column(words::sender(&theirs), &theirs)}</dl> }
}
