//! All the player's games in one list: first those that can be resumed, then the rest.

mod recorded;
mod saved;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use freecell_app::replaces;
use freecell_engine::{Id, Save};
use freecell_records::{Ledger, Outcome, Record};
use leptos::prelude::*;

use crate::features::records;
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Button, When, lazy_view};
use recorded::RecordedRow;
use saved::{SavedRow, UnreadableRow};

lazy_view! {
    #[chunk(dialogs, sheets = ["my_games"])]
    pub fn dialog() { view! { <MyGames /> } }
}

/// There may be thousands, which would take seconds to lay out.
const ROWS_AT_ONCE: usize = 100;

#[component]
fn MyGames() -> impl IntoView {
    let state = AppState::get();
    let games = Memo::new(move |_| state.read().own().recent());
    // They keep their rows while the dialog is open, so that they can be put back.
    let removed = RwSignal::new(Vec::new());
    let saves = Memo::new(move |_| {
        let mut saves = games.read().saves.clone();
        saves.retain(|save| !removed.read().iter().any(|gone: &Arc<Save>| replaces(gone, save)));
        for gone in removed.get() {
            saves.insert(saves.partition_point(|save| save.played_at > gone.played_at), gone);
        }
        saves
    });
    let reading = records::read();
    let lines = Memo::new(move |_| reading.get().and_then(Result::ok).unwrap_or_default());
    let all_finished = Memo::new(move |_| finished(&lines.read()));
    let finished = Memo::new(move |_| {
        let listed: HashSet<Id> = saves.read().iter().map(|save| save.series).collect();
        // A game that was left at a dead end is lost, and yet has a row from which to resume it.
        let is_shown = |record: &&Record| record.win.is_some() || !listed.contains(&record.id);
        all_finished.read().iter().filter(is_shown).cloned().collect::<Vec<_>>()
    });
    let rows = RwSignal::new(ROWS_AT_ONCE);
    let shown_saves = move || Vec::from_iter(saves.read().iter().take(rows.get()).cloned());
    let shown_records = move || {
        let room = rows.get().saturating_sub(saves.read().len());
        Vec::from_iter(finished.read().iter().take(room).cloned())
    };
    let is_lost = move |series| {
        Signal::derive(move || {
            all_finished
                .read()
                .iter()
                .any(|record| record.id == series && record.outcome() == Outcome::Lost)
        })
    };
    let count = move || saves.read().len() + finished.read().len();
    let error = move || {
        reading
            .get()?
            .err()
            .map(|cause| view! { <p class="error">{t!(statistics_unreadable, cause)}</p> })
    };
    view! {
        <ul class="my-games">
            <For each=move || games.read().unreadable.clone() key=|save| save.key.clone() let:save>
                <UnreadableRow save />
            </For>
            <For each=shown_saves key=|save| (save.id, save.lineage.revision().to_string()) let:save>
                <SavedRow is_lost=is_lost(save.series) save removed />
            </For>
            <For each=shown_records key=|record| record.id let:record>
                <RecordedRow record lines />
            </For>
            <When is=move || reading.get().is_some() && count() + games.read().unreadable.len() == 0>
                <li class="empty">{t!(no_games)}</li>
            </When>
        </ul>
        {error}
        <When is=move || { count() > rows.get() }>
            <div class="actions">
                <Button label=t!(show_more) on_press=move || *rows.write() += ROWS_AT_ONCE />
            </div>
        </When>
    }
}

/// Of every game of the family, the latest first.
fn finished(lines: &str) -> Vec<Record> {
    let ledgers = Ledger::variants(lines).into_iter().map(|variant| Ledger::read(lines, variant));
    let mut records: Vec<Record> = ledgers.flat_map(|ledger| ledger.records).collect();
    records.retain(|record| record.outcome() != Outcome::Unfinished);
    records.sort_by_key(|record| Reverse(record.begun_at));
    records
}
