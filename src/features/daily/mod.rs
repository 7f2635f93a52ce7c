//! Today's deal, the streak of days, and the calendar.

mod calendar;
mod invitation;
mod result_text;
mod today_button;
mod words;

use std::sync::Arc;

use freecell_records::Ledger;
use leptos::prelude::*;

use super::records;
use crate::platform::time;
pub use calendar::Calendar;
pub use invitation::Invitation;
use result_text::ResultText;
pub use today_button::TodayButton;

/// The date, for as long as the present view lasts.
pub fn today() -> Memo<u32> {
    let wall_ms = time::wall_clock();
    Memo::new(move |_| time::day_of(wall_ms.get()))
}

/// The days whose deals are taken for daily deals, the latest first.
pub fn recent_days(today: u32) -> impl Iterator<Item = u32> {
    (0..=today).rev().take(31)
}

#[component]
pub fn DailyDialog() -> impl IntoView {
    let (ledger, months_back) = (records::of_daily_game(), RwSignal::new(0));
    let contents = move |ledger: Arc<Ledger>| {
        view! {
            <ResultText ledger=ledger.clone() />
            <Calendar ledger months_back />
        }
    };
    view! { <div class="form daily">{move || ledger.get().map(contents)}</div> }
}
