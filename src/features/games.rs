//! The choice of game, and each game's rules in words.

use freecell_engine::Variant;
use freecell_play::Settings;
use leptos::prelude::*;

/// It stays shut, and so out of the way, for someone who plays FreeCell.
#[component]
pub fn GameField(draft: RwSignal<Settings>) -> impl IntoView {
    let option = move |variant: Variant| {
        view! {
            <label class="game">
                <input
                    type="radio"
                    name="game"
                    prop:checked=move || draft.get().variant == variant
                    on:change=move |_| draft.write().variant = variant
                />
                <span>{variant.title()} " " <small>{summary(variant)}</small></span>
            </label>
        }
    };
    view! {
        <details>
            <summary>"Game: " {move || draft.get().variant.title()}</summary>
            <div class="games" role="radiogroup" aria-label="Game">{Variant::ALL.map(option)}</div>
        </details>
    }
}

fn summary(variant: Variant) -> String {
    let builds = if variant.builds_by_suit() { "by suit" } else { "in alternating colours" };
    let kings = if variant.needs_king() { " Only kings start a column." } else { "" };
    let filled = match variant.dealt_cells() {
        0 => String::new(),
        filled => format!(", {filled} dealt to"),
    };
    format!(
        "{} columns, built {builds}. {} cells{filled}.{kings}",
        variant.columns(),
        variant.cells()
    )
}

/// Each rule's subject, and what holds for it.
pub fn rules(variant: Variant) -> [(&'static str, String); 4] {
    let builds = if variant.builds_by_suit() {
        "build down by suit, so only 6♥ goes on 7♥."
    } else {
        "build down in alternating colours."
    };
    let (starts, runs) = if variant.needs_king() {
        ("Only a king, or its run, may start an empty one.", "Empty columns add nothing.")
    } else {
        ("Any card or run may start an empty one.", "Empty columns add to that.")
    };
    let filled = match variant.dealt_cells() {
        0 => String::new(),
        filled => format!(" The deal fills {filled} of the {}.", variant.cells()),
    };
    let home = if variant.builds_by_suit() {
        "can take a card as soon as it fits: that is always safe, and Send home plays them all."
    } else {
        "give their top card back if you find that you need it."
    };
    [
        ("Columns", format!("{builds} {starts}")),
        ("Free cells", format!("hold one card each.{filled}")),
        ("Runs", format!("move together, up to one card more than you have empty cells. {runs}")),
        ("Foundations", home.to_owned()),
    ]
}
