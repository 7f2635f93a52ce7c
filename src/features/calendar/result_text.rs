//! The latest daily win as a few lines to send. They name no card and no move.

use std::sync::Arc;

use freecell_records::fact::Credit;
use freecell_records::{Ledger, Progress};
use leptos::prelude::*;

use crate::features::daily::{self, words};
use crate::platform::{page, time};
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::ShareButtons;

#[component]
pub fn ResultText(ledger: Arc<Ledger>) -> impl IntoView {
    let (progress, today) = (Progress::of(&ledger), time::today());
    let open = untrack(|| AppState::get().read().own().save().series);
    // A game that was begun before midnight, or from the calendar, is of an earlier day.
    let is_open =
        |&day: &u32| progress.day(day).is_some_and(|game| game.id == open && game.win.is_some());
    let day = daily::recent_days(today).find(is_open).unwrap_or(today);
    let text = written(&progress, day, today)?;
    Some(view! {
        <div class="field">
            <label for="daily-result">{t!(your_result)}</label>
            <textarea id="daily-result" class="prose" readonly rows="5" prop:value=text.clone() />
        </div>
        <ShareButtons text is_link=false />
    })
}

fn written(progress: &Progress, day: u32, today: u32) -> Option<String> {
    let game = progress.day(day)?;
    let ((score, credit), line) = (game.win?, game.winning_line()?);
    let (moves, time) = (line, text::clock(score.clock_ms));
    let result = match game.par() {
        Some(par) => t!(daily_result_with_par, moves, par, time),
        None => t!(daily_result, moves, time),
    };
    let help = if credit >= Credit::Unaided { t!(unaided) } else { t!(with_help) };
    Some(format!(
        "{}\n{result}\n{}\n{}#{}",
        t!(daily_heading, date = words::day(day)),
        text::facts(&[help, &words::streak(progress.streak_of_days(today))]),
        page::address(),
        game.start,
    ))
}
