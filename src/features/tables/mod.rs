//! Playing with friends or against bots. docs/tables.md is the manual.

mod causes;
mod computer;
pub mod controls;
mod dialog;
mod strip;
pub mod words;

use freecell_app::Board;
use freecell_app::tables::TableClient;
use leptos::prelude::*;

use crate::platform::page;
use crate::state::{AppState, Tables};
use crate::text::speech;
use crate::ui::{When, lazy_view};
use computer::{AfterRace, RaceComputer, RaceNotWon};
use dialog::FriendsDialog;
use strip::{Countdown, Refusal, Returning, Strip};

lazy_view! {
    #[chunk(online, sheets = ["tables"])]
    pub fn at_table() { view! { <AtTable /> } }

    #[chunk(online, sheets = ["tables"])]
    pub fn dialog() { view! { <FriendsDialog /> } }

    #[chunk(online, sheets = ["tables"])]
    pub fn race_dialog() { view! { <RaceComputer /> } }

    #[chunk(online)]
    pub fn after_race() { view! { <AfterRace /> } }
}

/// The strip of players above the board, and the countdown over it.
#[component]
fn AtTable() -> impl IntoView {
    let tables = Tables::get();
    let is_at_table = tables.select(|client| client.table().is_some());
    let is_returning = tables.select(TableClient::is_returning);
    let spoken = tables.select(|client| client.spoken().clone());
    let announcement = Memo::new(move |last: Option<&String>| {
        let mut region = last.cloned().unwrap_or_default();
        speech::announce(&mut region, words::notices(&spoken.read().notices));
        region
    });
    keep_look();
    view! {
        <div class="at-table">
            <When is=is_at_table>
                <Strip />
                <Countdown />
                <RaceNotWon />
            </When>
            <When is=is_returning>
                <Returning />
            </When>
            <When is=move || is_at_table.get() || is_returning.get()>
                <Refusal />
            </When>
        </div>
        <p class="spoken" aria-live="polite" aria-atomic="true" data-testid="table-news">
            {announcement}
        </p>
    }
}

/// The style sheet reads this as an attribute of the root element. Looking for the panel by
/// `:has()` would make every move dearer, also away from a table.
fn keep_look() {
    let is_open = Tables::get().select(|client| client.table().map(|_| client.is_panel_open()));
    let board = AppState::get().select(|play| match play.board() {
        Board::Own | Board::Practice(_) => "own",
        Board::Race(_) => "race",
        Board::Watched(_) => "watched",
    });
    Effect::new(move || match is_open.get() {
        Some(true) => page::set_look("table", &format!("open {}", board.get())),
        Some(false) => page::set_look("table", &format!("shut {}", board.get())),
        None => page::remove_look("table"),
    });
}
