//! A daily win as a few lines to send. They name no card and no move.

use std::sync::Arc;

use freecell_app::{Command, Dialog, Play};
use freecell_engine::Game;
use freecell_records::fact::Credit;
use freecell_records::{Ledger, Medal, Progress, Win};
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::medal::emoji;
use super::week::days_of_week;
use crate::features::daily::words;
use crate::features::records;
use crate::platform::{device, page, time};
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
    let shared = state.select(move |play| win_on_board(play).or(recorded));
    shared.get_untracked()?;

    let text =
        Memo::new(move |_| shared.get().map(|win| written(win, &ledger)).unwrap_or_default());
    Some(view! {
        <div class="field">
            <label for="daily-result">{t!(your_result)}</label>
            <textarea id="daily-result" class="prose" readonly rows="5" prop:value=text />
        </div>
        <ShareButtons text is_link=false />
    })
}

/// One press sends the win on the board, or else copies it. If the browser refuses, the text is shown.
#[component]
pub fn ShareResult() -> impl IntoView {
    let state = AppState::get();
    let ledger = records::of_daily_game();
    let is_copied = RwSignal::new(false);
    let share = move |_| {
        let Some(win) = win_on_board(&state.read()) else { return };
        let text = written(win, &ledger.get().unwrap_or_default());
        spawn_local(async move {
            let shares = device::can_share();
            let sent =
                if shares { device::share(&text, false).await } else { device::copy(&text).await };
            match sent {
                Ok(()) => {
                    is_copied.try_set(!shares);
                }
                Err(_) => state.run(Command::OpenDialog(Dialog::Daily)),
            }
        });
    };
    view! {
        <button type="button" class="button" on:click=share>
            {move || if is_copied.get() { t!(copied) } else { t!(share) }}
        </button>
    }
}

/// A game that was begun before midnight, or from the calendar, is of an earlier day.
fn win_on_board(play: &Play) -> Option<DailyWin> {
    let save = play.own().save();
    if !save.game.position().is_won() || !play.counts() {
        return None;
    }
    let day = text::daily_day(&save.game)?;
    let par = play.coach()?.par().flatten().map(|par| par as u64);
    Some(DailyWin { day, win: Win::of(save), par })
}

fn written(DailyWin { day, win, par }: DailyWin, ledger: &Ledger) -> String {
    let progress = Progress::of(ledger);
    let (moves, time) = (win.moves, text::clock(win.clock_ms));
    let result = match par {
        Some(par) => t!(daily_result_with_par, moves, par, time),
        None => t!(daily_result, moves, time),
    };
    let help = if win.credit >= Credit::Unaided { t!(unaided) } else { t!(with_help) };
    let medal = par.map_or("", |par| emoji(Medal::of(win.moves, par)));
    let of_day = |each| match progress.medal(each) {
        Some(medal) => emoji(medal),
        None if progress.is_day_won(each) => "✅",
        None => "⬜",
    };
    let week: String = days_of_week(day).map(of_day).collect();
    let lines = [
        format!("{} {medal}", t!(daily_heading, date = text::day(day))),
        text::facts(&[&result, help]),
        format!("{week} {}", words::streak(progress.streak_of_days(time::today()))),
        format!("{}#{}", page::address(), Game::daily(day).to_link()),
    ];
    lines.each_ref().map(|line| line.trim_end()).join("\n")
}
