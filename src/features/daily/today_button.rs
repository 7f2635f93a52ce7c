use freecell_play::{Command, Dialog};
use freecell_records::Progress;
use leptos::prelude::*;

use super::{today, words};
use crate::components::Icon;
use crate::features::records;
use crate::platform::time;
use crate::state::AppState;
use crate::wording::{self, t};

/// Plays today's deal. Once that is won, it shows the result and the calendar.
#[component]
pub fn TodayButton(class: &'static str) -> impl IntoView {
    let (state, ledger, today) = (AppState::get(), records::of_daily_game(), today());
    let progress = Memo::new(move |_| {
        let ledger = ledger.get().unwrap_or_default();
        let progress = Progress::of(&ledger);
        let is_won = progress.day(today.get()).is_some_and(|game| game.win.is_some());
        (is_won, progress.streak_of_days(today.get()))
    });
    let is_won = move || progress.get().0;
    let about = move || {
        let first = if is_won() { t!(today_won).to_owned() } else { words::day(today.get()) };
        wording::facts(&[&first, &words::streak(progress.get().1)])
    };
    let press = move |_| {
        let day = time::today();
        let has_result = is_won() && day == today.get();
        state.run(if has_result {
            Command::OpenDialog(Dialog::Daily)
        } else {
            Command::OpenDailyDeal { day }
        });
    };
    view! {
        <button
            type="button"
            class=format!("today {class}")
            data-is-won=is_won
            disabled=state.select(|play| !play.board().is_own())
            on:click=press
        >
            {move || view! { <Icon shape=if is_won() { "lamp-winnable" } else { "icon-today" } /> }}
            <span>{t!(todays_deal)} " " <small>{about}</small></span>
        </button>
    }
}
