//! Playing with friends or against bots. docs/tables.md is the manual.

mod causes;
mod chat;
mod controls;
mod dialog;
mod link;
mod panel;
mod people;
mod state;
mod strip;
mod words;

use freecell_play::Board;
use freecell_table_client::TableClient;
use leptos::prelude::*;

use crate::platform::page;
use crate::state::AppState;
pub use dialog::FriendsDialog;
use panel::Panel;
pub use state::Tables;
use strip::{Countdown, Refusal, Returning, Strip};

/// The strip of players above the board, the panel beside it, and the countdown over it.
#[component]
pub fn AtTable() -> impl IntoView {
    let tables = Tables::get();
    let is_at_table = tables.select(|client| client.table().is_some());
    let is_returning = tables.select(TableClient::is_returning);
    keep_look();
    view! {
        <div class="at-table">
            <Show when=move || is_at_table.get()>
                <Strip />
                <Panel />
                <Countdown />
            </Show>
            <Show when=move || is_returning.get()>
                <Returning />
            </Show>
            <Show when=move || is_at_table.get() || is_returning.get()>
                <Refusal />
            </Show>
        </div>
        <p class="spoken" aria-live="polite" aria-atomic="true" data-testid="table-news">
            {tables.news}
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
