mod pictures;

use freecell_engine::Variant;
use leptos::either::Either;
use leptos::prelude::*;

use super::games;
use super::practice::LessonsEntry;
use crate::components::Sentence;
use crate::state::AppState;
use pictures::Pictures;

/// The lessons, their pictures and the strategy are the default game's. Any other has its rules in words.
#[component]
pub fn Help() -> impl IntoView {
    let variant = shown_variant();
    let is_taught = variant == Variant::default();
    let rule = |(subject, text)| view! { <li><b>{subject}</b> " " <Sentence text /></li> };
    let own_part =
        if is_taught { include_str!("freecell.html") } else { "<h3>Common questions</h3>" };
    view! {
        <div class="form">
            {is_taught.then(LessonsEntry)}
            <div class="help">
                <h3>"How to play " {(!is_taught).then(|| variant.title())}</h3>
                <p>
                    "Bring all 52 cards home to the four foundations, each suit from its ace up to its king. "
                    "Every card lies face up, so a game is won by planning and not by luck."
                </p>
                {if is_taught {
                    Either::Left(Pictures())
                } else {
                    Either::Right(view! { <ul>{games::rules(variant).map(rule)}</ul> })
                }}
            </div>
            <div class="help" inner_html=[include_str!("help.html"), own_part, include_str!("questions.html")].concat() />
        </div>
    }
}

fn shown_variant() -> Variant {
    untrack(|| AppState::get().read().game().start().rules().variant())
}

#[component]
pub fn Keys() -> impl IntoView {
    let variant = shown_variant();
    let (columns, cells) = (
        if variant.columns() > 9 { "1–9 and 0 for 10" } else { "1–8" },
        if variant.cells() > 4 { "A–G and K" } else { "A–D" },
    );
    // F is a cell there, and Send home does the same.
    let finish = if variant.cells() > 4 { "S" } else { "F" };
    let keys = include_str!("keys.html").replace("COLUMNS", columns).replace("CELLS", cells);
    view! { <div class="help" inner_html=keys.replace("FINISH", finish) /> }
}
