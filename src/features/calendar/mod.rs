//! The daily deals so far: the latest result, the streak of days, and each month.

mod medal;
mod month;
mod result_text;
mod week;

use std::sync::Arc;

use freecell_records::Ledger;
use leptos::prelude::*;

use crate::features::records;
use crate::ui::lazy_view;
pub use medal::{medal_name, medal_of_win};
pub use month::Calendar;
use result_text::ResultText;
pub use result_text::ShareResult;
pub use week::Week;

lazy_view! {
    #[chunk(dialogs, sheets = ["calendar"])]
    pub fn dialog() { view! { <DailyDialog /> } }
}

#[component]
fn DailyDialog() -> impl IntoView {
    let ledger = records::of_daily_game();
    let months_back = RwSignal::new(0);
    let contents = move |ledger: Arc<Ledger>| {
        view! {
            <ResultText ledger=ledger.clone() />
            <Calendar ledger months_back />
        }
    };
    view! { <div class="form daily">{move || ledger.get().map(contents)}</div> }
}
