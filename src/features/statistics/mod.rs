mod chart;
mod history;
mod numbers;
mod overview;
mod reset;

use freecell_engine::Deal;
use freecell_play::Event;
use freecell_records::Ledger;
use leptos::prelude::*;

use super::daily::Calendar;
use super::records;
use crate::components::Choice;
use crate::state::AppState;
use history::History;
use numbers::Numbers;
use overview::Overview;
use reset::Reset;

/// How many games that the coach has missed are rated each time that the statistics open.
const RATINGS_TO_CATCH_UP: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Overview,
    Daily,
    Numbers,
    History,
}

const TABS: &[(Tab, &str)] = &[
    (Tab::Overview, "Overview"),
    (Tab::Daily, "Daily deals"),
    (Tab::Numbers, "In order"),
    (Tab::History, "History"),
];

#[component]
pub fn StatisticsDialog() -> impl IntoView {
    let state = AppState::get();
    let reading = records::read();
    Effect::new(move |has_asked: Option<bool>| {
        has_asked == Some(true)
            || reading
                .get()
                .and_then(Result::ok)
                .map(|ledger| ask_for_ratings(state, &ledger))
                .is_some()
    });

    let tab = RwSignal::new(Tab::Overview);
    // They outlast a new reading, and a look at another tab.
    let (months_back, page) = (RwSignal::new(0), RwSignal::new(0));
    let deal = state.read().game().deal().filter(|deal| deal.number().is_some());
    let (kind, hundred) =
        (RwSignal::new(deal.map(Deal::kind).unwrap_or_default()), RwSignal::new(None));
    let contents = move || match (reading.get(), tab.get()) {
        (None, _) => view! { <p class="empty">"Reading…"</p> }.into_any(),
        (Some(Err(cause)), _) => {
            view! { <p class="error">"The statistics could not be read. " {cause}</p> }.into_any()
        }
        (Some(Ok(ledger)), Tab::Overview) => view! { <Overview ledger /> }.into_any(),
        (Some(Ok(ledger)), Tab::Daily) => view! { <Calendar ledger months_back /> }.into_any(),
        (Some(Ok(ledger)), Tab::Numbers) => view! { <Numbers ledger kind hundred /> }.into_any(),
        (Some(Ok(ledger)), Tab::History) => view! { <History ledger page /> }.into_any(),
    };
    view! {
        <div class="form statistics">
            <Choice legend="Show" options=TABS value=tab on_change=move |chosen| tab.set(chosen) />
            {contents}
            <Show when=move || tab.get() == Tab::Overview && matches!(reading.get(), Some(Ok(_)))>
                <Reset />
            </Show>
        </div>
    }
}

fn ask_for_ratings(state: AppState, ledger: &Ledger) {
    let unrated = ledger.records.iter().rev().filter(|record| record.rating.is_none());
    let latest = unrated.take(RATINGS_TO_CATCH_UP).map(|record| (record.id, record.start.clone()));
    state.send(Event::UnratedGames(latest.collect()));
}
