//! Playing with friends or against bots. docs/tables.md is the manual.

mod chat;
mod controls;
mod dialog;
mod link;
mod panel;
mod people;
mod state;
mod strip;
mod words;

use freecell_table_client::{Command, TableClient};
use leptos::prelude::*;

use crate::components::Button;
pub use dialog::FriendsDialog;
use panel::Panel;
pub use state::Tables;
use strip::{Countdown, Strip};

/// The strip of players above the board, the panel beside it, and the countdown over it.
#[component]
pub fn AtTable() -> impl IntoView {
    let tables = Tables::get();
    let is_at_table = tables.select(|client| client.table().is_some());
    let is_returning = tables.select(TableClient::is_returning);
    view! {
        <div class="at-table">
            <Show when=move || is_at_table.get()>
                <Strip />
                <Panel />
                <Countdown />
            </Show>
            <Show when=move || is_returning.get()>
                <div class="strip returning" role="alert">
                    <p>"Reconnecting to your table…"</p>
                    <Button
                        class="pill"
                        label="Leave"
                        on_press=move || tables.run(Command::Leave)
                    />
                </div>
            </Show>
        </div>
        <p class="spoken" aria-live="polite" aria-atomic="true" data-testid="table-news">
            {tables.news}
        </p>
    }
}
