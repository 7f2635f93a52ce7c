//! The choice of game.

use freecell_app::Settings;
use freecell_engine::Variant;
use leptos::prelude::*;

use crate::text::{self, sentences, t};
use crate::ui::Choice;

#[component]
pub fn GameField(draft: RwSignal<Settings>) -> impl IntoView {
    let options = Variant::ALL.map(|variant| (variant, text::variant(variant))).to_vec();
    let value = Signal::derive(move || draft.get().variant);
    view! {
        <div class="field">
            <Choice legend=t!(game) options value on_change=move |variant| draft.write().variant = variant />
            <p class="hint about-game">{move || summary(value.get())}</p>
        </div>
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
