//! The choice of game.

use freecell_app::Settings;
use freecell_engine::Variant;
use leptos::prelude::*;

use crate::text::{self, sentences, t};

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
                <span>{text::variant(variant)} " " <small>{summary(variant)}</small></span>
            </label>
        }
    };
    view! {
        <details>
            <summary>{move || t!(chosen_game, game = text::variant(draft.get().variant))}</summary>
            <div class="games" role="radiogroup" aria-label=t!(game)>{Variant::ALL.map(option)}</div>
        </details>
    }
}

fn summary(variant: Variant) -> String {
    let (columns, cells) = (variant.columns(), variant.cells());
    let builds = match variant.builds_by_suit() {
        true => t!(summary_by_suit, columns),
        false => t!(summary_by_colour, columns),
    };
    let cells = match variant.dealt_cells() {
        0 => t!(summary_cells, cells),
        filled => t!(summary_dealt_cells, cells, filled),
    };
    sentences(&sentences(&builds, &cells), if variant.needs_king() { t!(not_a_king) } else { "" })
}
