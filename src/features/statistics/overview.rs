//! The totals.

use std::sync::Arc;

use freecell_coach::Grade;
use freecell_engine::Variant;
use freecell_records::{Ledger, Statistics};
use leptos::prelude::*;

use super::trend::GettingBetter;
use crate::platform::intl;
use crate::state::AppState;
use crate::text::{clock, coach, t};
use crate::ui::When;

#[component]
pub fn Overview(ledger: Arc<Ledger>, lines: Arc<str>, variant: Variant) -> impl IntoView {
    let state = AppState::get();
    let statistics = Statistics::of(&ledger);
    let is_in_account = state.select_app(super::is_in_account);
    let is_signed_in = state.select(|play| play.storage().owner.account().is_some());
    let unreadable = (ledger.unreadable > 0).then(|| {
        view! { <p class="error">{t!(unreadable_lines, lines = ledger.unreadable)}</p> }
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
            <When is=move || is_signed_in.get() && !is_in_account.get()>
                <p class="hint">{t!(of_this_device)}</p>
            </When>
            {unreadable}
            <GettingBetter ledger lines />
            <dl class="tiles">{Vec::from(tiles)}</dl>
            <Table headings=vec![t!(bests), t!(time), t!(moves)] rows=bests(&statistics, variant) />
            {Grade::applies_to(variant).then(|| view! {
                <Table headings=vec![t!(difficulty), t!(games_played), t!(games_won), t!(win_rate)] rows=grades(&statistics) />
            })}
            <div class="help rule">
                <h3>{t!(counting)}</h3>
                <ul>{counting().map(|rule| view! { <li>{rule}</li> })}</ul>
            </div>
        </div>
    }
}

fn counting() -> [&'static str; 5] {
    [
        t!(counting_start),
        t!(counting_loss),
        t!(counting_rate),
        t!(counting_best),
        t!(counting_neither),
    ]
}

/// A name and its figures.
type Row = (String, Vec<String>);

#[component]
fn Table(headings: Vec<&'static str>, rows: Vec<Row>) -> impl IntoView {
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
    or_dash(rate.map(intl::percent))
}

fn tiles(statistics: &Statistics) -> [(&'static str, String); 10] {
    let against_par = statistics.over_par.map(|moves| match moves {
        0 => t!(level).to_owned(),
        1.. => format!("+{moves}"),
        _ => format!("−{}", moves.unsigned_abs()),
    });
    [
        (t!(games_played), intl::number(statistics.all.played)),
        (t!(games_won), intl::number(statistics.all.won)),
        (t!(games_lost), intl::number(statistics.all.lost)),
        (t!(win_rate), percent(statistics.all.win_rate())),
        (t!(streak), intl::number(statistics.streak)),
        (t!(best_streak), intl::number(statistics.best_streak)),
        (t!(unaided_wins), intl::number(statistics.unaided_wins)),
        (t!(median_time), or_dash(statistics.median_clock_ms.map(clock))),
        (t!(median_moves), or_dash(statistics.median_moves)),
        (t!(against_par), or_dash(against_par)),
    ]
}

fn bests(statistics: &Statistics, variant: Variant) -> Vec<Row> {
    let all = statistics.bests.into_iter().enumerate().rev();
    let shown = all.filter(|(cells, best)| best.is_some() || *cells == 4);
    let rows = shown.map(|(cells, best)| {
        let time = or_dash(best.map(|best| clock(best.clock_ms)));
        let cells = if cells == 4 { variant.cells().into() } else { cells };
        (t!(free_cell_count, cells), vec![time, or_dash(best.map(|best| best.moves))])
    });
    rows.collect()
}

fn grades(statistics: &Statistics) -> Vec<Row> {
    let rows = Grade::ALL.into_iter().zip(statistics.by_grade).map(|(grade, tally)| {
        let figures =
            vec![intl::number(tally.played), intl::number(tally.won), percent(tally.win_rate())];
        (coach::grade(grade).to_owned(), figures)
    });
    rows.collect()
}
