//! The totals.

use std::sync::Arc;

use freecell_coach::Grade;
use freecell_engine::Variant;
use freecell_records::{Ledger, Statistics};
use leptos::prelude::*;

use super::chart::Chart;
use crate::state::AppState;
use crate::wording::{self, clock, count};

#[component]
pub fn Overview(ledger: Arc<Ledger>, variant: Variant) -> impl IntoView {
    let (state, statistics) = (AppState::get(), Statistics::of(&ledger));
    let is_signed_in = state.select(|play| play.storage().owner.account().is_some());
    let unreadable = (ledger.unreadable > 0).then(|| {
        let lines = count(ledger.unreadable, "line");
        view! {
            <p class="error">"Left out, but kept: " {lines} " that this version cannot read."</p>
        }
    });
    let tiles = tiles(&statistics).map(|(name, value)| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    });
    view! {
        <div class="form">
            <Show when=move || is_signed_in.get() && state.shared_eraser.read().is_none()>
                <p class="hint">"Of this device only. A switch under Account merges them."</p>
            </Show>
            {unreadable}
            <dl class="tiles">{Vec::from(tiles)}</dl>
            <Chart ledger />
            <Table headings=&["Bests", "Time", "Moves"] rows=bests(&statistics, variant) />
            {Grade::applies_to(variant).then(|| view! {
                <Table headings=&["Difficulty", "Played", "Won", "Win rate"] rows=grades(&statistics) />
            })}
            <div class="help rule" inner_html=include_str!("rule.html") />
        </div>
    }
}

/// A name and its figures.
type Row = (String, Vec<String>);

#[component]
fn Table(headings: &'static [&'static str], rows: Vec<Row>) -> impl IntoView {
    let row = |(name, figures): Row| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                {figures.into_iter().map(|figure| view! { <td>{figure}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>{headings.iter().map(|&heading| view! { <th>{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("–".to_owned(), |figure| figure.to_string())
}

fn percent(rate: Option<u64>) -> String {
    or_dash(rate.map(|rate| format!("{rate}%")))
}

fn tiles(statistics: &Statistics) -> [(&'static str, String); 10] {
    let against_par = statistics.over_par.map(|moves| match moves {
        0 => "level".to_owned(),
        1.. => format!("+{moves}"),
        _ => format!("−{}", moves.unsigned_abs()),
    });
    [
        ("Played", statistics.all.played.to_string()),
        ("Won", statistics.all.won.to_string()),
        ("Lost", statistics.all.lost.to_string()),
        ("Win rate", percent(statistics.all.win_rate())),
        ("Streak", statistics.streak.to_string()),
        ("Best streak", statistics.best_streak.to_string()),
        ("Unaided wins", statistics.unaided_wins.to_string()),
        ("Median time", or_dash(statistics.median_clock_ms.map(clock))),
        ("Median moves", or_dash(statistics.median_moves)),
        ("Moves against par", or_dash(against_par)),
    ]
}

fn bests(statistics: &Statistics, variant: Variant) -> Vec<Row> {
    let all = statistics.bests.into_iter().enumerate().rev();
    let shown = all.filter(|(cells, best)| best.is_some() || *cells == 4);
    let rows = shown.map(|(cells, best)| {
        let time = or_dash(best.map(|best| clock(best.clock_ms)));
        let cells = if cells == 4 { variant.cells().into() } else { cells };
        (count(cells, "free cell"), vec![time, or_dash(best.map(|best| best.moves))])
    });
    rows.collect()
}

fn grades(statistics: &Statistics) -> Vec<Row> {
    let rows = Grade::ALL.into_iter().zip(statistics.by_grade).map(|(grade, tally)| {
        let figures =
            vec![tally.played.to_string(), tally.won.to_string(), percent(tally.win_rate())];
        (wording::coach::grade(grade), figures)
    });
    rows.collect()
}
