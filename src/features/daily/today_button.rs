use freecell_app::{Command, Dialog};
use freecell_records::Progress;
use leptos::prelude::*;

use super::days::today;
use super::words;
use crate::features::records;
use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{Icon, Lazy, lazy_view, reactive};

/// Plays today's deal. Once that is won, it shows the result and the calendar.
#[component]
pub fn TodayButton(class: &'static str) -> impl IntoView {
    let state = AppState::get();
    let fallback = move || {
        let on_press = move || state.run(Command::OpenDailyDeal { day: time::today() });
        view! { <Face class is_won=false about=words::day(time::today()) on_press /> }
    };
    view! { <Lazy view=with_progress(class) fallback /> }
}

lazy_view! {
    #[chunk(dialogs)]
    fn with_progress(class: &'static str) { view! { <WithProgress class /> } }
}

#[component]
fn WithProgress(class: &'static str) -> impl IntoView {
    let state = AppState::get();
    let ledger = records::of_daily_game();
    let today = today();
    let progress = Memo::new(move |_| {
        let ledger = ledger.get().unwrap_or_default();
        let progress = Progress::of(&ledger);
        let is_won = progress.day(today.get()).is_some_and(|game| game.win.is_some());
        (is_won, progress.streak_of_days(today.get()))
    });
    let is_won = Signal::derive(move || progress.get().0);
    let about = Signal::derive(move || {
        let first = if is_won.get() { t!(today_won).to_owned() } else { words::day(today.get()) };
        text::facts(&[&first, &words::streak(progress.get().1)])
    });
    let on_press = move || {
        let day = time::today();
        let has_result = is_won.get() && day == today.get();
        state.run(if has_result {
            Command::OpenDialog(Dialog::Daily)
        } else {
            Command::OpenDailyDeal { day }
        });
    };
    view! { <Face class is_won about on_press /> }
}

#[component]
fn Face(
    class: &'static str,
    #[prop(into)] is_won: Signal<bool>,
    #[prop(into)] about: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let icon =
        move || view! { <Icon shape=if is_won.get() { "lamp-winnable" } else { "icon-today" } /> };
    view! {
        <button
            type="button"
            class=format!("today {class}")
            data-is-won=is_won
            disabled=AppState::get().select(|play| !play.board().is_own())
            on:click=move |_| on_press.run(())
        >
            {reactive(icon)}
            <span>{t!(todays_deal)} " " <small>{about}</small></span>
        </button>
    }
}
