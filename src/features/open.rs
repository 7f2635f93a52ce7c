//! Opens a board, a solution or a link, pasted or from a file.

use freecell_engine::{Dialect, PasteError, Pasted};
use freecell_play::{Command, OnLeaving, Play, Scene};
use freecell_records::{Backup, BackupError};
use leptos::prelude::*;

use crate::board::Preview;
use crate::components::{Button, Choice, Feedback, FileButton};
use crate::platform::page;
use crate::state::AppState;
use crate::wording;

const DIALECTS: &[(Option<Dialect>, &str)] = &[
    (None, "Either"),
    (Some(Dialect::Explicit), "Explicit"),
    (Some(Dialect::Catalogue), "Catalogue"),
];

#[component]
pub fn OpenOrPaste() -> impl IntoView {
    let state = AppState::get();
    // A file that cannot be read leaves its cause in place of a text.
    let (text, dialect) = (RwSignal::new(Ok(String::new())), RwSignal::new(None));
    let found = Memo::new(move |_| match &*text.read() {
        Ok(text) if text.trim().is_empty() => None,
        Ok(text) => Some(read(&untrack(|| state.read()), text, dialect.get())),
        Err(cause) => Some(Err(String::clone(cause))),
    });
    let pasted = move || found.get()?.ok();
    let news =
        Signal::derive(move || found.get().map(|found| found.map(|pasted| summary(&pasted))));
    let has_moves =
        move || dialect.get().is_some() || pasted().is_some_and(|read| read.dialect.is_some());
    let preview = move || {
        pasted().map(|read| view! { <Preview scene=Scene::still(*read.game.position()) /> })
    };
    let open = move || {
        if let Some(pasted) = pasted() {
            state.run(Command::Open(Box::new(pasted.game), OnLeaving::Keep));
        }
    };

    view! {
        <div class="form open">
            <div class="field">
                <label for="pasted">"A board, a link, or moves for this deal"</label>
                <textarea
                    id="pasted"
                    rows="5"
                    autocapitalize="off"
                    spellcheck="false"
                    autofocus=page::has_fine_pointer()
                    prop:value=move || text.get().unwrap_or_default()
                    on:input:target=move |event| text.set(Ok(event.target().value()))
                />
            </div>
            <Feedback news />
            <Show when=has_moves>
                <Choice
                    legend="Read moves as"
                    options=DIALECTS
                    value=dialect
                    on_change=move |chosen| dialect.set(chosen)
                />
            </Show>
            {preview}
            <div class="actions">
                <FileButton
                    label="Choose a file"
                    max_bytes=Pasted::MAX_BYTES
                    too_large=PasteError::TooLong.to_string()
                    on_read=move |read| text.set(read)
                />
                <Button
                    class="button primary"
                    label="Open"
                    disabled=Signal::derive(move || pasted().is_none())
                    on_press=open
                />
            </div>
        </div>
    }
}

fn read(play: &Play, text: &str, dialect: Option<Dialect>) -> Result<Pasted, String> {
    if !matches!(Backup::read(text), Err(BackupError::NoBackup)) {
        return Err("That is a backup. Restore it under Backup in the menu.".to_owned());
    }
    Pasted::read(text, play.game(), play.settings().rules(), dialect).map_err(|cause| match cause {
        PasteError::Moves(_) if !text.contains('=') => {
            format!("Read as moves for {}. {cause}", wording::game_title(play.game()))
        }
        _ => cause.to_string(),
    })
}

fn summary(Pasted { game, dialect, .. }: &Pasted) -> String {
    let moves = wording::count(game.moves().len(), "move");
    let dialect = match dialect {
        Some(Dialect::Explicit) => "explicit: every move is written",
        Some(Dialect::Catalogue) => "catalogue: low cards go home unwritten",
        None => "",
    };
    wording::facts(&[
        &wording::game_title(game),
        &wording::unusual_rules(game),
        if game.moves().is_empty() { "" } else { &moves },
        if game.position().is_won() { "won" } else { "" },
        dialect,
    ])
}
