//! A month of daily deals, any of which can be played.

use std::sync::Arc;

use freecell_coach::daily_deal;
use freecell_engine::{Game, Rules};
use freecell_play::Command;
use freecell_records::Ledger;
use leptos::prelude::*;

use super::result;
use crate::components::{Icon, IconButton};
use crate::platform::time::{self, Date};
use crate::state::AppState;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[component]
pub fn Calendar(ledger: Arc<Ledger>, months_back: RwSignal<u32>) -> impl IntoView {
    let first = move || first_day(months_back.get());
    let title = move || {
        let Date { year, month, .. } = time::date_of(first());
        format!("{} {year}", MONTHS[month])
    };
    // 1 January 1970 was a Thursday.
    let gaps = move || (0..(first() + 3) % 7).map(|_| view! { <span /> }).collect_view();
    let days = move || {
        let month = time::date_of(first()).month;
        let days = (first()..).take_while(|&day| time::date_of(day).month == month);
        days.map(|day| view! { <Day day ledger=ledger.clone() /> }).collect_view()
    };
    view! {
        <div class="form">
            <div class="pager repeats">
                <IconButton
                    icon="icon-back"
                    label="Earlier month"
                    on_press=move || *months_back.write() += 1
                />
                <h3 aria-live="polite">{title}</h3>
                <IconButton
                    icon="icon-forward"
                    label="Later month"
                    disabled=Signal::derive(move || months_back.get() == 0)
                    on_press=move || months_back.set(months_back.get().saturating_sub(1))
                />
            </div>
            <div class="calendar">
                {WEEKDAYS
                    .into_iter()
                    .map(|name| view! { <small aria-hidden="true">{name}</small> })
                    .collect_view()}
                {gaps}
                {days}
            </div>
            <p class="hint">
                "Each day has one winnable deal, the same for everyone. Choose a day to play it."
            </p>
        </div>
    }
}

#[component]
fn Day(day: u32, ledger: Arc<Ledger>) -> impl IntoView {
    let (state, today) = (AppState::get(), time::today());
    let Date { month, day_of_month, .. } = time::date_of(day);
    let start = Game::from_deal(daily_deal(day), Rules::default()).to_link();
    let played = ledger.records.iter().filter(|record| record.start == start);
    let best = played.max_by_key(|record| record.win.is_some()).map(result::of);
    let (words, class) = best.as_ref().map_or(("not played", ""), |best| (best.words, best.class));
    let is_to_come = day > today;
    view! {
        <button
            type="button"
            class=class
            aria-label=format!("{day_of_month} {}, {words}", MONTHS[month])
            aria-current=if day == today { "date" } else { "false" }
            disabled=is_to_come
            on:click=move |_| state.run(Command::OpenDailyDeal { day })
        >
            {day_of_month}
            {best.map(|best| view! { <Icon shape=best.icon /> })}
        </button>
    }
}

fn first_day(months_back: u32) -> u32 {
    let first_of = |day: u32| day + 1 - time::date_of(day).day_of_month;
    (0..months_back).fold(first_of(time::today()), |first, _| first_of(first.saturating_sub(1)))
}
