use std::sync::Arc;

use freecell_play::{Command, Settings};
use freecell_practice::Progress;
use freecell_puzzles::Puzzle;
use freecell_records::{Backup, BackupError, Ledger};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::components::{Button, Feedback, FileButton};
use crate::platform::time::{self, Date};
use crate::platform::{device, ledger};
use crate::state::AppState;
use crate::wording::count;

#[component]
pub fn BackupDialog() -> impl IntoView {
    let (state, news) = (AppState::get(), RwSignal::new(None));
    let on_save = move || spawn_local(async move { news.set(Some(save(state).await)) });
    let on_read = move |text| {
        news.set(None);
        spawn_local(async move { news.set(Some(restore(state, text).await)) });
    };
    view! {
        <div class="form">
            <p class="advice">
                "A backup is one file with all the games, statistics, solved puzzles and settings in this browser, to keep or to take to another."
            </p>
            <p class="hint">
                "Restoring adds to what is here: nothing is removed, no game counts twice, and settings that you have chosen here stay. "
                "If you have no game under way, the backup’s latest opens."
            </p>
            <Feedback news />
            <div class="actions">
                <FileButton
                    label="Restore a backup"
                    max_bytes=Backup::MAX_BYTES
                    too_large=BackupError::TooLarge.to_string()
                    on_read
                />
                <Button class="button primary" label="Save a backup" on_press=on_save />
            </div>
        </div>
    }
}

pub async fn save(state: AppState) -> Result<String, String> {
    let owner = state.read().storage().owner.clone();
    let facts = ledger::read(&owner.ledger()).await;
    let backup = Backup {
        settings: Settings::stored(state.read().storage()),
        saves: state.read().own().played().into_iter().map(Arc::unwrap_or_clone).collect(),
        facts: facts.clone().unwrap_or_default(),
    };
    let Date { year, month, day_of_month } = time::date_of(time::today());
    let name = format!("freecell-backup-{year}-{:02}-{day_of_month:02}.txt", month + 1);
    device::download(&name, &backup.write());
    match facts {
        Ok(_) => Ok(format!("Saved as {name}.")),
        Err(cause) => Err(format!("Saved without statistics, which could not be read. {cause}")),
    }
}

async fn restore(state: AppState, text: Result<String, String>) -> Result<String, String> {
    let backup = text.and_then(|text| Backup::read(&text).map_err(|cause| cause.to_string()));
    let Backup { settings, saves, facts } =
        backup.map_err(|cause| cause + " Nothing has changed.")?;
    // The statistics go first, since they alone can be refused, and then whole.
    let ledgers = state.read().storage().owner.ledgers();
    for name in ledgers {
        let refused =
            |cause| format!("This browser would not store it. {cause} Nothing has changed.");
        ledger::merge(&name, &facts).await.map_err(refused)?;
    }
    let solved = || Progress::of(&state.read()).count(1..=Puzzle::COUNT);
    let solved_before = solved();
    state.run(Command::Restore { saves, settings });
    if state.read().own().trouble().is_some() {
        return Err(
            "Storage is full, so some games last only for this visit. Keep the file.".into()
        );
    }
    let mut added = count(state.read().restored_games(), "unfinished game");
    if solved() > solved_before {
        added += &format!(" and {}", count(solved() - solved_before, "solved puzzle"));
    }
    let games = |variant| Ledger::read_game(&facts, variant).records.len();
    Ok(match Ledger::variants(&facts).into_iter().map(games).sum() {
        0 => format!("Restored: {added} added."),
        games => format!(
            "Restored: {added} added, and the statistics of {} merged.",
            count(games, "game")
        ),
    })
}
