//! The player's win beside the one that they set out to beat.

use std::cmp::Ordering;

use freecell_engine::Challenge;
use leptos::prelude::*;

use crate::wording;

/// Fewer moves win, and time settles a tie.
pub fn verdict(own: &Challenge, theirs: &Challenge) -> String {
    let score = |of: &Challenge| (of.game().moves().len(), of.seconds());
    match score(own).cmp(&score(theirs)) {
        Ordering::Less => format!("You beat {}!", theirs.name().unwrap_or("your friend")),
        Ordering::Equal => "A dead heat!".to_owned(),
        Ordering::Greater => format!("{} stays ahead", super::sender(theirs)),
    }
}

#[component]
pub fn Results(own: Challenge, theirs: Challenge) -> impl IntoView {
    let column = |name: &str, result: &Challenge| {
        view! {
            <div>
                <dt><bdi>{name.to_owned()}</bdi></dt>
                <dd class="score">{wording::count(result.game().moves().len(), "move")}</dd>
                <dd class="score">{wording::clock(u64::from(result.seconds()) * 1000)}</dd>
                <dd class="detail">{wording::aids(result.game())}</dd>
                <dd class="detail">{wording::undos(result.game())}</dd>
            </div>
        }
    };
    view! { <dl class="versus">{column("You", &own)} {column(super::sender(&theirs), &theirs)}</dl> }
}
