//! A month of daily deals, any of which can be played.

use std::sync::Arc;

use freecell_app::Command;
use freecell_records::{Ledger, Medal, Progress};
use leptos::prelude::*;

use super::medal::{MedalSign, medal_name};
use super::week::days_of_week;
use crate::features::daily::{today, words};
use crate::features::records::result::{self, ShownResult};
use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{Icon, IconButton};

#[component]
pub fn Calendar(ledger: Arc<Ledger>, months_back: RwSignal<u32>) -> impl IntoView {
    let ledger = StoredValue::new(ledger);
    let today = today();
    let first = move || first_day(today.get(), months_back.get());
    let streak = move || {
        t!(streak_of_days, days = Progress::of(&ledger.read_value()).streak_of_days(today.get()))
    };
    let week = move || days_of_week(first());
    let gaps = move || (week().start..first()).map(|_| view! { <span /> }).collect_view();
    let days = move || {
        let (ledger, month) = (ledger.get_value(), time::date_of(first()).month);
        let progress = Progress::of(&ledger);
        let days = (first()..).take_while(|&day| time::date_of(day).month == month);
        days.map(
            |day| view! { <Day day today=today.get() result=progress.day(day).map(result::of) medal=progress.medal(day) /> },
        )
        .collect_view()
    };
    view! {
        <div class="form">
            <div class="pager repeats">
                <IconButton
                    icon="icon-back"
                    label=t!(earlier_month)
                    on_press=move || *months_back.write() += 1
                />
                <h3 aria-live="polite">{move || words::month(first())}</h3>
                <IconButton
                    icon="icon-forward"
                    label=t!(later_month)
                    disabled=Signal::derive(move || months_back.get() == 0)
                    on_press=move || months_back.set(months_back.get().saturating_sub(1))
                />
            </div>
            <div class="calendar">
                {untrack(week)
                    .map(|day| view! { <small aria-hidden="true">{words::weekday(day)}</small> })
                    .collect_view()}
                {gaps}
                {days}
            </div>
            <p class="hint">
                <b data-testid="streak">{streak}</b> " · "
                {t!(about_streak)}
            </p>
            <p class="hint">{t!(about_medals, gold = Medal::GOLD_WITHIN, silver = Medal::SILVER_WITHIN)}</p>
        </div>
    }
}

#[component]
fn Day(day: u32, today: u32, result: Option<ShownResult>, medal: Option<Medal>) -> impl IntoView {
    let state = AppState::get();
    let (words, class) =
        result.as_ref().map_or((t!(result_none), ""), |result| (result.words, result.class));
    let is_to_come = day > today;
    view! {
        <button
            type="button"
            class=class
            aria-label=format!("{}, {}", text::day(day), medal.map_or(words, medal_name))
            aria-current=if day == today { "date" } else { "false" }
            disabled=is_to_come
            on:click=move |_| state.run(Command::OpenDailyDeal { day })
        >
            {time::date_of(day).day_of_month}
            {match medal {
                Some(medal) => view! { <MedalSign medal /> }.into_any(),
                None => result.map(|result| view! { <Icon shape=result.icon /> }).into_any(),
            }}
        </button>
    }
}

fn first_day(today: u32, months_back: u32) -> u32 {
    let first_of = |day: u32| day + 1 - time::date_of(day).day_of_month;
    (0..months_back).fold(first_of(today), |first, _| first_of(first.saturating_sub(1)))
}
