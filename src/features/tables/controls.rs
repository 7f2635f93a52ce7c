//! The controls that several of the table's views use.

use freecell_app::tables::TableCommand;
use freecell_table::Strength;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use crate::state::Tables;
use crate::text::t;
use crate::ui::Choice;

fn strengths() -> Vec<(Strength, &'static str)> {
    vec![
        (Strength::Gentle, t!(strength_gentle)),
        (Strength::Steady, t!(strength_steady)),
        (Strength::Sharp, t!(strength_sharp)),
    ]
}

#[component]
pub fn StrengthChoice(legend: &'static str, strength: RwSignal<Strength>) -> impl IntoView {
    view! {
        <Choice
            legend
            options=strengths()
            value=strength
            on_change=move |chosen| strength.set(chosen)
        />
    }
}

/// While `asks_first` holds, it shows its question and takes a second press. A double-click is not
/// two. Its children follow its words.
#[component]
pub fn ConfirmButton(
    class: &'static str,
    label: &'static str,
    question: &'static str,
    #[prop(into)] asks_first: Signal<bool>,
    command: TableCommand,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let tables = Tables::get();
    let is_asking = RwSignal::new(false);
    let press = move |event: MouseEvent| {
        if asks_first.get() && !is_asking.get() {
            is_asking.set(true);
        } else if event.detail() < 2 {
            is_asking.set(false);
            tables.run(command.clone());
        }
    };
    view! {
        <button type="button" class=class on:click=press on:blur=move |_| is_asking.set(false)>
            {move || if is_asking.get() { question } else { label }}
            {children.map(|children| children())}
        </button>
    }
}
