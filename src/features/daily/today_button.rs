use freecell_app::{Command, Dialog};
use freecell_records::{Ledger, Progress};
use leptos::prelude::*;

use super::days::today;
use super::words;
use crate::features::records;
use crate::platform::time;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{Button, CommandButton, Icon, Lazy, When, lazy_view, reactive};

/// Plays today's deal. Once that is won, it shows the result and the calendar.
#[component]
pub fn TodayButton() -> impl IntoView {
    let fallback = || {
        let command = Command::OpenDailyDeal { day: time::today() };
        view! { <CommandButton class="today menu-entry" icon="icon-today" label=t!(todays_deal) command /> }
    };
    view! { <Lazy view=with_progress() fallback /> }
}

lazy_view! {
    #[chunk(dialogs)]
    fn with_progress() { view! { <WithProgress /> } }

    /// Before the first move of any other deal, while today's is still to win.
    #[chunk(dialogs)]
    pub fn offer() { view! { <TodayOffer /> } }
}

#[component]
fn TodayOffer() -> impl IntoView {
    let state = AppState::get();
    let (ledger, today) = (records::of_daily_game(), today());
    let is_shown = Signal::derive(move || {
        let is_won = |ledger: &Ledger| Progress::of(ledger).is_day_won(today.get());
        ledger.get().is_some_and(|ledger| !is_won(&ledger))
            && !state.read().game().is_daily(today.get())
    });
    let on_press = move || state.run(Command::OpenDailyDeal { day: time::today() });
    view! {
        <When is=is_shown>
            <Button class="pill" icon=Some("icon-today") label=t!(todays_deal) on_press />
        </When>
    }
}

#[component]
fn WithProgress() -> impl IntoView {
    let state = AppState::get();
    let ledger = records::of_daily_game();
    let today = today();
    let progress = Memo::new(move |_| {
        let ledger = ledger.get().unwrap_or_default();
        let progress = Progress::of(&ledger);
        let is_won = progress.is_day_won(today.get());
        (is_won, progress.streak_of_days(today.get()))
    });
    let is_won = Signal::derive(move || progress.get().0);
    let about = Signal::derive(move || {
        let first = if is_won.get() { t!(today_won).to_owned() } else { text::day(today.get()) };
        text::facts(&[&first, &words::streak(progress.get().1)])
    });
    let on_press = move |_| {
        let day = time::today();
        let has_result = is_won.get() && day == today.get();
        state.run(if has_result {
            Command::OpenDialog(Dialog::Daily)
        } else {
            Command::OpenDailyDeal { day }
        });
    };
    let icon =
        move || view! { <Icon shape=if is_won.get() { "lamp-winnable" } else { "icon-today" } /> };
    view! {
        <button
            type="button"
            class="today menu-entry"

            disabled=state.select(|play| !play.board().is_own())
            on:click=on_press
        >
            {reactive(icon)}
            <span>{t!(todays_deal)} " " <small>{about}</small></span>
        </button>
    }
}
