//! Opens a board, a solution or a link, pasted or from a file.

use freecell_app::practice::{PracticeCommand, linked_puzzle};
use freecell_app::{Command, OnLeaving, Play, Scene};
use freecell_engine::{BoardError, Deal, Dialect, Game, Origin, PasteError, Pasted};
use freecell_records::{Backup, BackupError};
use leptos::prelude::*;

use crate::board::Preview;
use crate::platform::page;
use crate::state::{AppState, Exercises};
use crate::text::{self, errors, t};
use crate::ui::{Button, Choice, Feedback, FileButton, When, lazy_view};

lazy_view! {
    #[chunk(dialogs, sheets = ["open"])]
    pub fn dialog() { view! { <OpenOrPaste /> } }
}

fn dialects() -> Vec<(Option<Dialect>, &'static str)> {
    vec![
        (None, t!(dialect_either)),
        (Some(Dialect::Explicit), t!(dialect_explicit)),
        (Some(Dialect::Catalogue), t!(dialect_catalogue)),
    ]
}

fn readings() -> Vec<(bool, &'static str)> {
    vec![(false, t!(as_deal_number)), (true, t!(as_move))]
}

/// Why a text opens nothing, and the Microsoft deal that its number may have meant.
#[derive(Clone, PartialEq)]
struct Refusal {
    cause: String,
    offer: Option<Deal>,
}

impl From<String> for Refusal {
    fn from(cause: String) -> Refusal {
        Refusal { cause, offer: None }
    }
}

#[component]
fn OpenOrPaste() -> impl IntoView {
    let state = AppState::get();
    // A file that cannot be read leaves its cause in place of a text.
    let text = RwSignal::new(Ok(String::new()));
    let dialect = RwSignal::new(None);
    let found = Memo::new(move |_| match &*text.read() {
        Ok(text) if text.trim().is_empty() => None,
        Ok(text) => Some(read(&untrack(|| state.read()), text, dialect.get())),
        Err(cause) => Some(Err(String::clone(cause).into())),
    });
    let is_move = RwSignal::new(false);
    let enter = move |entered| {
        is_move.set(false);
        text.set(entered);
    };
    let has_two_readings =
        move || matches!(&*found.read(), Some(Ok(read)) if read.as_moves.is_some());
    let chosen = move || {
        Some(found.get()?.map(|mut read| match read.as_moves.take() {
            Some(as_moves) if is_move.get() => *as_moves,
            _ => read,
        }))
    };
    let pasted = move || chosen()?.ok();
    let puzzle = Memo::new(move |_| {
        let text = text.get().ok()?;
        Some(linked_puzzle(text.split_once("#puzzle=")?.1).map(|puzzle| puzzle.number))
    });
    let message = Signal::derive(move || {
        if let Some(puzzle) = puzzle.get() {
            return Some(
                puzzle
                    .map(|number| t!(puzzle_title, number))
                    .map_err(|_| t!(no_such_puzzle).into()),
            );
        }
        Some(chosen()?.map(|pasted| summary(&pasted)).map_err(|refusal| refusal.cause))
    });
    let has_moves =
        move || dialect.get().is_some() || pasted().is_some_and(|read| read.dialect.is_some());
    let preview = move || {
        pasted().map(|read| view! { <Preview scene=Scene::still(*read.game.position()) /> })
    };
    let open_game = move |game| state.run(Command::Open(Box::new(game), OnLeaving::Keep));
    let exercises = Exercises::get();
    let open = move || match (puzzle.get(), pasted()) {
        (Some(Ok(number)), _) => exercises.run(PracticeCommand::Puzzle(number)),
        (_, Some(pasted)) => open_game(pasted.game),
        _ => {}
    };
    let offer = move || {
        let deal = found.get()?.err()?.offer?;
        let open = move |_| {
            let rules = state.read().settings().rules();
            open_game(Game::from_deal(deal, rules));
        };
        Some(view! {
            <button type="button" class="button" on:click=open>
                {t!(play_deal, deal = deal.to_string())}
            </button>
        })
    };

    view! {
        <div class="form open">
            <div class="field">
                <label for="pasted">{t!(paste_label)}</label>
                <textarea
                    id="pasted"
                    rows="5"
                    autocapitalize="off"
                    spellcheck="false"
                    autofocus=page::has_fine_pointer()
                    prop:value=move || text.get().unwrap_or_default()
                    on:input:target=move |event| enter(Ok(event.target().value()))
                />
            </div>
            <Feedback message />
            {offer}
            <When is=has_two_readings>
                <Choice
                    legend=t!(read_number_as)
                    options=readings()
                    value=is_move
                    on_change=move |chosen| is_move.set(chosen)
                />
            </When>
            <When is=has_moves>
                <Choice
                    legend=t!(read_moves_as)
                    options=dialects()
                    value=dialect
                    on_change=move |chosen| dialect.set(chosen)
                />
            </When>
            {preview}
            <div class="actions">
                <FileButton
                    label=t!(choose_file)
                    max_bytes=Pasted::MAX_BYTES
                    too_large=errors::paste(&PasteError::TooLong)
                    on_read=enter
                />
                <Button
                    class="button primary"
                    label=t!(open)
                    disabled=Signal::derive(move || !matches!(message.get(), Some(Ok(_))))
                    on_press=open
                />
            </div>
        </div>
    }
}

fn read(play: &Play, text: &str, dialect: Option<Dialect>) -> Result<Pasted, Refusal> {
    if !matches!(Backup::read(text), Err(BackupError::NoBackup)) {
        return Err(t!(is_backup).to_owned().into());
    }
    let rules = play.settings().rules();
    // Moves that fail in the same way with no game open were not read for the open one.
    let is_for_open_game = |cause| Pasted::read(text, None, rules, dialect).err() != Some(cause);
    Pasted::read(text, Some(play.game()), rules, dialect).map_err(|cause| match cause {
        PasteError::Moves(_) if is_for_open_game(cause.clone()) => {
            t!(read_as_moves, title = text::game_title(play.game()), cause = errors::paste(&cause))
                .into()
        }
        PasteError::Board(
            BoardError::TooManyColumns { columns: 8, .. }
            | BoardError::TooFewCells { cells: 4, .. },
        ) => t!(perhaps_another_game, cause = errors::paste(&cause)).into(),
        PasteError::OnlyMicrosoft { microsoft, .. } => {
            Refusal { cause: errors::paste(&cause), offer: Some(microsoft) }
        }
        _ => errors::paste(&cause).into(),
    })
}

fn summary(Pasted { game, dialect, skipped, .. }: &Pasted) -> String {
    let moves = t!(move_count, moves = game.moves().len());
    let dialect = match dialect {
        Some(Dialect::Explicit) => t!(about_explicit),
        Some(Dialect::Catalogue) => t!(about_catalogue),
        None => "",
    };
    text::facts(&[
        &text::game_title(game),
        &text::unusual_rules(game),
        if matches!(game.origin(), Origin::Challenge(_)) { t!(is_challenge) } else { "" },
        if game.moves().is_empty() { "" } else { &moves },
        if game.position().is_won() { t!(result_won) } else { "" },
        dialect,
        &skipped.as_ref().map(errors::skipped).unwrap_or_default(),
    ])
}
