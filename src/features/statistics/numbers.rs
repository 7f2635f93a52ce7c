//! Which numbered deals are won, a hundred at a time.

use std::sync::Arc;

use freecell_app::{Command, OnLeaving, Settings};
use freecell_engine::{Deal, DealKind, Game, Variant};
use freecell_records::{Ledger, Progress};
use leptos::prelude::*;

use crate::features::records::result::{self, ShownResult};
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Choice, IconButton};

fn kinds() -> Vec<(DealKind, &'static str)> {
    vec![(DealKind::Numbered, t!(kind_numbered)), (DealKind::Microsoft, t!(kind_microsoft))]
}

/// Until the player turns a page, it is the `hundred` with the first deal that is still to win.
#[component]
pub fn Numbers(
    ledger: Arc<Ledger>,
    kind: Signal<DealKind>,
    hundred: RwSignal<Option<u64>>,
    variant: Variant,
) -> impl IntoView {
    let state = AppState::get();
    let ledger = StoredValue::new(ledger);
    let deal = move |number| match kind.get() {
        DealKind::Microsoft => Deal::microsoft(number).ok(),
        _ => Deal::numbered(number).ok(),
    };
    let next = Memo::new(move |_| {
        deal(1)
            .and_then(|first| Progress::of(&ledger.read_value()).first_to_win(first).number())
            .unwrap_or(1)
    });
    let shown = move || hundred.get().unwrap_or((next.get() - 1) / 100);
    let on_play = Callback::new(move |number| {
        if let Some(deal) = deal(number) {
            let game =
                Game::from_deal(deal, Settings { variant, ..state.read().settings() }.rules());
            state.run(Command::Open(Box::new(game), OnLeaving::Keep));
        }
    });
    let numbers = move || {
        let ledger = ledger.get_value();
        let progress = Progress::of(&ledger);
        let button = |number| {
            let result = deal(number).and_then(|deal| progress.deal(deal)).map(result::of);
            view! { <Number number result on_play /> }
        };
        (shown() * 100 + 1..=shown() * 100 + 100).map(button).collect_view()
    };
    let choose = move |chosen| {
        let settings = Settings { numbers_shown: Some(chosen), ..state.read().settings() };
        state.run(Command::ChangeSettings(settings));
        hundred.set(None);
    };
    view! {
        <div class="form">
            <Choice legend=t!(kind_of_deal) options=kinds() value=kind on_change=choose />
            <button type="button" class="button primary" on:click=move |_| on_play.run(next.get())>
                {move || t!(continue_with, number = next.get().to_string())}
            </button>
            <div class="pager repeats">
                <IconButton
                    icon="icon-back"
                    label=t!(lower_numbers)
                    disabled=Signal::derive(move || shown() == 0)
                    on_press=move || hundred.set(Some(shown().saturating_sub(1)))
                />
                <h3 aria-live="polite">{move || t!(number_range, low = shown() * 100 + 1, high = shown() * 100 + 100)}</h3>
                <IconButton
                    icon="icon-forward"
                    label=t!(higher_numbers)
                    disabled=Signal::derive(move || deal(shown() * 100 + 101).is_none())
                    on_press=move || hundred.set(Some(shown() + 1))
                />
            </div>
            <div class="numbers">{numbers}</div>
            <p class="hint">{t!(about_numbers)}</p>
        </div>
    }
}

#[component]
fn Number(number: u64, result: Option<ShownResult>, on_play: Callback<u64>) -> impl IntoView {
    let (words, class) =
        result.map_or((t!(result_none), ""), |result| (result.words, result.class));
    view! {
        <button type="button" class=class aria-label=format!("{number}, {words}") on:click=move |_| on_play.run(number)>
            {number}
        </button>
    }
}
