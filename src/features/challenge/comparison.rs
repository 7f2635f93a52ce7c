//! The player's win beside the one that they set out to beat.

use std::cmp::Ordering;

use freecell_engine::Challenge;
use leptos::prelude::*;

use super::{answered, words};
use crate::state::AppState;
use crate::text::t;

pub fn verdict(own: &Challenge, theirs: &Challenge) -> String {
    match own.score().cmp(&theirs.score()) {
        Ordering::Less => t!(challenge_won),
        Ordering::Equal => t!(dead_heat),
        Ordering::Greater => t!(challenge_lost),
    }
    .to_owned()
}

#[component]
pub fn Comparison() -> impl IntoView {
    let results = AppState::get().select(answered::results);
    move || results.get().map(|(own, theirs)| view! { <Columns own theirs /> })
}

#[component]
fn Columns(own: Challenge, theirs: Challenge) -> impl IntoView {
    let column = |name: &str, result: &Challenge| {
        view! {
            <div>
                <dt><bdi>{name.to_owned()}</bdi></dt>
                <dd class="score">{words::score(result.score())}</dd>
                <dd class="detail">{words::help(result)}</dd>
            </div>
        }
    };
    view! { <dl class="versus">{column(t!(you), &own)} {column(words::sender(&theirs), &theirs)}</dl> }
}
