use std::sync::Arc;

use freecell_app::practice::Progress;
use freecell_app::{Command, Settings};
use freecell_records::{Backup, BackupError, Ledger};
use freecell_solver::puzzles::Puzzle;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::time::{self, Date};
use crate::platform::{device, intl, ledger};
use crate::state::AppState;
use crate::text::{self, errors, t};
use crate::ui::{Button, Feedback, FileButton, lazy_view};

lazy_view! {
    #[chunk(dialogs)]
    pub fn dialog() { view! { <BackupDialog /> } }
}

#[component]
fn BackupDialog() -> impl IntoView {
    let state = AppState::get();
    let message = RwSignal::new(None);
    // A backup with another language has this view made anew.
    let restored = untrack(|| state.read().restored_games());
    message.set(restored.map(|games| Ok(t!(restored_games, games))));
    let on_save = move || spawn_local(async move { message.set(Some(save(state).await)) });
    let on_read = move |text| {
        message.set(None);
        spawn_local(async move { message.set(Some(restore(state, text).await)) });
    };
    view! {
        <div class="form">
            <p class="advice">
                {t!(about_backup)}
            </p>
            <p class="hint">
                {t!(about_restoring)}
            </p>
            <Feedback message />
            <div class="actions">
                <FileButton
                    label=t!(restore_backup)
                    max_bytes=Backup::MAX_BYTES
                    too_large=errors::backup(&BackupError::TooLarge)
                    on_read
                />
                <Button class="button primary" label=t!(save_backup) on_press=on_save />
            </div>
        </div>
    }
}

/// For a notice, which has no room to say how it went. The browser shows the download.
#[component]
pub fn SaveButton() -> impl IntoView {
    let state = AppState::get();
    let on_press = move || {
        spawn_local(async move {
            let _ = save(state).await;
        });
    };
    view! { <Button label=t!(save_backup) on_press /> }
}

async fn save(state: AppState) -> Result<String, String> {
    let owner = state.read().storage().owner.clone();
    let facts = ledger::read(&owner.ledger()).await;
    let unreadable = state.read().own().recent().unreadable;
    let backup = Backup {
        unreadable: unreadable.iter().map(|save| (save.name().into(), save.text.clone())).collect(),
        settings: Settings::stored(state.read().storage()),
        saves: state.read().own().played().into_iter().map(Arc::unwrap_or_clone).collect(),
        facts: facts.clone().unwrap_or_default(),
    };
    let Date { year, month, day_of_month } = time::date_of(time::today());
    let mut names = Vec::new();
    for (number, text) in (1..).zip(backup.write_files(Backup::MAX_BYTES)) {
        let part = if number == 1 { String::new() } else { format!("-part-{number}") };
        let name = format!("freecell-backup-{year}-{:02}-{day_of_month:02}{part}.txt", month + 1);
        device::download(&name, &text);
        names.push(name);
    }
    match facts {
        Ok(_) => Ok(t!(saved_as, file = intl::list(&names))),
        Err(cause) => Err(t!(saved_without_statistics, cause)),
    }
}

async fn restore(state: AppState, text: Result<String, String>) -> Result<String, String> {
    let backup = text.and_then(|text| Backup::read(&text).map_err(|cause| errors::backup(&cause)));
    let Backup { settings, saves, unreadable, facts } =
        backup.map_err(|cause| t!(nothing_changed, cause))?;
    // The statistics go first, since they alone can be refused, and then whole.
    let ledgers = state.read().storage().owner.ledgers();
    for name in ledgers {
        let refused = |cause: String| t!(backup_refused, cause);
        ledger::merge(&name, &facts).await.map_err(refused)?;
    }
    let solved = || Progress::of(&state.read()).count(1..=Puzzle::COUNT);
    let solved_before = solved();
    for (name, text) in unreadable {
        state.run(Command::RestoreUnreadable { name, text });
    }
    state.run(Command::Restore { saves, settings });
    if state.read().own().store_error().is_some() {
        return Err(t!(restored_for_this_visit).into());
    }
    let mut told = t!(restored_games, games = state.read().restored_games().unwrap_or(0));
    if solved() > solved_before {
        told = text::sentences(&told, &t!(restored_puzzles, puzzles = solved() - solved_before));
    }
    let games = |variant| Ledger::read(&facts, variant).records.len();
    Ok(match Ledger::variants(&facts).into_iter().map(games).sum::<usize>() {
        0 => told,
        games => text::sentences(&told, &t!(restored_statistics, games)),
    })
}
