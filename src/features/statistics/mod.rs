mod numbers;
mod overview;
mod reset;
mod trend;

use freecell_app::{App, Event};
use freecell_engine::{Deal, Variant};
use freecell_records::Ledger;
use leptos::prelude::*;

use crate::features::calendar::Calendar;
use crate::features::records;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{Choice, When, lazy_view};

use numbers::Numbers;
use overview::Overview;
use reset::Reset;

lazy_view! {
    #[chunk(dialogs, sheets = ["calendar", "help",  "statistics"])]
    pub fn dialog() { view! { <StatisticsDialog /> } }
}

/// How many games that the coach has missed are rated each time that the statistics open.
const RATINGS_TO_CATCH_UP: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Overview,
    Daily,
    Numbers,
}

fn tabs() -> Vec<(Tab, &'static str)> {
    vec![
        (Tab::Overview, t!(tab_overview)),
        (Tab::Daily, t!(tab_daily)),
        (Tab::Numbers, t!(tab_numbers)),
    ]
}

#[component]
fn StatisticsDialog() -> impl IntoView {
    let state = AppState::get();
    let reading = records::read();
    let open = records::open_variant().get_untracked();
    let variant = RwSignal::new(open);
    let ledger = records::of_game(reading, variant.into());
    // Someone who has played only FreeCell has no choice to make.
    let variants = Memo::new(move |_| {
        let played = Ledger::variants(&reading.get().and_then(Result::ok).unwrap_or_default());
        let is_offered =
            |it: &Variant| played.contains(it) || [Variant::default(), open].contains(it);
        Vec::from_iter(Variant::ALL.into_iter().filter(is_offered))
    });
    Effect::new(move |asked: Option<Option<Variant>>| {
        let (ledger, shown) = (ledger.get()?, variant.get());
        if asked != Some(Some(shown)) {
            ask_for_ratings(state, &ledger);
        }
        Some(shown)
    });

    let tab = RwSignal::new(Tab::Overview);
    // They outlast a new reading, and a look at another tab.
    let months_back = RwSignal::new(0);

    let deal = state.read().game().deal().filter(|deal| deal.number().is_some());
    let kind = state.select(move |play| {
        play.settings().numbers_shown.or(deal.map(Deal::kind)).unwrap_or_default()
    });
    let hundred = RwSignal::new(None);
    let contents = move || match (reading.get(), ledger.get(), tab.get()) {
        (Some(Err(cause)), ..) => {
            view! { <p class="error">{t!(statistics_unreadable, cause)}</p> }.into_any()
        }
        (None, ..) | (_, None, _) => view! { <p class="empty">{t!(reading)}</p> }.into_any(),
        (Some(Ok(lines)), Some(ledger), Tab::Overview) => {
            view! { <Overview ledger lines variant=variant.get() /> }.into_any()
        }
        (_, Some(ledger), Tab::Daily) => view! { <Calendar ledger months_back /> }.into_any(),
        (_, Some(ledger), Tab::Numbers) => {
            view! { <Numbers ledger kind hundred variant=variant.get() /> }.into_any()
        }
    };
    // The daily deals are the default game's alone.
    let choose_tab = move |chosen| {
        if chosen == Tab::Daily {
            variant.set(Variant::default());
        }
        tab.set(chosen);
    };
    let offers_games = move || variants.read().len() > 1 && tab.get() != Tab::Daily;
    view! {
        <div class="form statistics">
            <Choice legend=t!(tabs) options=tabs() value=tab on_change=choose_tab />
            <When is=offers_games>
                <GameSelect variants variant />
            </When>
            {contents}
            <When is=move || tab.get() == Tab::Overview && matches!(reading.get(), Some(Ok(_)))>
                <Reset />
            </When>
        </div>
    }
}

#[component]
fn GameSelect(variants: Memo<Vec<Variant>>, variant: RwSignal<Variant>) -> impl IntoView {
    let choose = move |event| variant.set(event_target_value(&event).parse().unwrap_or_default());
    view! {
        <label class="select">
            {t!(game)}
            <select on:change=choose>
                <For each=move || variants.get() key=|each| *each let:each>
                    <option value=each.name() selected=move || variant.get() == each>{text::variant(each)}</option>
                </For>
            </select>
        </label>
    }
}

fn ask_for_ratings(state: AppState, ledger: &Ledger) {
    let unrated = ledger.records.iter().rev().filter(|record| record.rating.is_none());
    let latest = unrated.take(RATINGS_TO_CATCH_UP).map(|record| (record.id, record.start.clone()));
    state.send(Event::UnratedGames(latest.collect()));
}

/// Whether the statistics are those of every device.
fn is_in_account(app: &App) -> bool {
    app.account().is_some_and(|account| account.has_account() && account.keeps_statistics())
}
