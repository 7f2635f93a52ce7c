//! A daily win as a few lines to send. They name no card and no move.

use std::sync::Arc;

use freecell_app::Play;
use freecell_engine::Game;
use freecell_records::fact::Credit;
use freecell_records::{Ledger, Progress, Win};
use leptos::prelude::*;

use crate::features::daily::{self, words};
use crate::platform::{page, time};
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::ShareButtons;

#[derive(Clone, Copy, PartialEq)]
struct DailyWin {
    day: u32,
    win: Win,
    par: Option<u64>,
}

/// The win on the board, as its panel has it. With none there, today's shortest.
#[component]
pub fn ResultText(ledger: Arc<Ledger>) -> impl IntoView {
    let state = AppState::get();
    let (progress, today) = (Progress::of(&ledger), time::today());
    let recorded = progress.day(today).and_then(|game| {
        Some(DailyWin { day: today, win: ledger.shortest_win(&game.start)?, par: game.par() })
    });
    let shared = state.select(move |play| win_on_board(play, today).or(recorded));
    shared.get_untracked()?;
    let streak = progress.streak_of_days(today);
    let text = Memo::new(move |_| shared.get().map(|win| written(win, streak)).unwrap_or_default());
    Some(view! {
        <div class="field">
            <label for="daily-result">{t!(your_result)}</label>
            <textarea id="daily-result" class="prose" readonly rows="5" prop:value=text />
        </div>
        <ShareButtons text is_link=false />
    })
}

/// A game that was begun before midnight, or from the calendar, is of an earlier day.
fn win_on_board(play: &Play, today: u32) -> Option<DailyWin> {
    let save = play.own().save();
    if !save.game.position().is_won() || !play.counts() {
        return None;
    }
    let day = daily::recent_days(today).find(|&day| save.game.is_daily(day))?;
    let par = play.coach()?.par().flatten().map(|par| par as u64);
    Some(DailyWin { day, win: Win::of(save), par })
}

fn written(DailyWin { day, win, par }: DailyWin, streak: usize) -> String {
    let (moves, time) = (win.moves, text::clock(win.clock_ms));
    let result = match par {
        Some(par) => t!(daily_result_with_par, moves, par, time),
        None => t!(daily_result, moves, time),
    };
    let help = if win.credit >= Credit::Unaided { t!(unaided) } else { t!(with_help) };
    format!(
        "{}\n{result}\n{}\n{}#{}",
        t!(daily_heading, date = words::day(day)),
        text::facts(&[help, &words::streak(streak)]),
        page::address(),
        Game::daily(day).to_link(),
    )
}
