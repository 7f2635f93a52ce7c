//! The seven days of a daily win's week.

use std::ops::Range;

use freecell_records::Progress;
use leptos::prelude::*;

use super::medal::MedalSign;
use crate::features::daily::words;
use crate::features::records;
use crate::platform::{intl, time};
use crate::text::t;
use crate::ui::Icon;

/// They begin with the player's own first day of the week.
pub fn days_of_week(day: u32) -> Range<u32> {
    // 1 January 1970 was a Thursday, the fourth day.
    let first = day.saturating_sub((day + 11 - intl::first_weekday()) % 7);
    first..first + 7
}

#[component]
pub fn Week(day: u32) -> impl IntoView {
    let ledger = records::of_daily_game();
    move || {
        let ledger = ledger.get().unwrap_or_default();
        let progress = Progress::of(&ledger);
        let entry = |each| {
            let mark = match progress.medal(each) {
                Some(medal) => view! { <MedalSign medal /> }.into_any(),
                None if progress.is_day_won(each) => {
                    view! { <span class="medal" role="img" aria-label=t!(result_won)><Icon shape="lamp-winnable" /></span> }.into_any()
                }
                None => view! { <span class="medal" /> }.into_any(),
            };
            view! { <li aria-current=(each == day).then_some("date")><small>{words::weekday(each)}</small> {mark}</li> }
        };
        let streak = words::streak(progress.streak_of_days(time::today()));
        view! {
            <ol class="week">{days_of_week(day).map(entry).collect_view()}</ol>
            <p class="detail" hidden=streak.is_empty()>{streak.clone()}</p>
        }
    }
}
