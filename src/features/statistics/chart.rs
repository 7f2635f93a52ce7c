//! A bar for the moves of each recent game that was won or lost, with a tick at its par.

use std::sync::Arc;

use freecell_records::{Ledger, Outcome, Record};
use leptos::prelude::*;
use leptos::svg;

use crate::features::records::result;
use crate::text::t;
use crate::ui::Axes;

const GAMES_IN_CHART: usize = 30;
const HEIGHT: u64 = 60;

#[component]
pub fn Chart(ledger: Arc<Ledger>) -> impl IntoView {
    let is_decided = |record: &&Record| matches!(record.outcome(), Outcome::Won | Outcome::Lost);
    let mut games: Vec<_> =
        ledger.records.iter().rev().filter(is_decided).take(GAMES_IN_CHART).collect();
    games.reverse();
    let most = games
        .iter()
        .map(|record| moves(record).max(record.par().unwrap_or(1)))
        .max()?
        .next_multiple_of(20);
    let height = |moves: u64| (moves.min(most) * HEIGHT / most.max(1)).max(1);

    let bars = games.iter().enumerate().map(|(place, record)| {
        let (left, bar) = (place * 10, height(moves(record)));
        let par = record.par().map(|par| HEIGHT - height(par));
        view! {
            <rect class=result::of(record).class x=left + 1 y=HEIGHT - bar width="8" height=bar>
                {svg::title().child(about(record))}
            </rect>
            {par.map(|y| view! { <line class="par" x1=left x2=left + 10 y1=y y2=y /> })}
        }
    });
    let words = Vec::from_iter(games.iter().map(|record| about(record))).join(" ");
    Some(view! {
        <figure>
            <div class="drawing">
                <svg viewBox=format!("0 0 {} {HEIGHT}", games.len() * 10) preserveAspectRatio="none" role="img" aria-label=t!(chart_in_words, games = words)>
                    {bars.collect_view()}
                </svg>
                <Axes up=t!(moves) range=(0, most as usize) across=t!(latest_games) first=1 last=games.len() />
            </div>
            <figcaption class="legend" aria-hidden="true">
                <span class="won">{t!(games_won)}</span>
                <span class="lost">{t!(games_lost)}</span>
                <span class="par">{t!(par)}</span>
            </figcaption>
        </figure>
    })
}

fn moves(record: &Record) -> u64 {
    record
        .first_win()
        .map(|win| win.moves)
        .or(record.totals().map(|score| score.moves))
        .unwrap_or(0)
}

fn about(record: &Record) -> String {
    let moves = moves(record);
    if record.outcome() == Outcome::Won { t!(bar_won, moves) } else { t!(bar_lost, moves) }
}
