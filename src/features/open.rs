//! Opens a board, a solution or a link, pasted or from a file.

use freecell_app::practice::linked_puzzle;
use freecell_app::{Command, Event, OnLeaving, Play, Scene};
use freecell_engine::{Deal, Dialect, Game, Origin, PageLink, PasteError, Pasted, Rules, Variant};
use freecell_records::{Backup, BackupError};
use leptos::prelude::*;

use crate::board::Preview;
use crate::platform::page;
use crate::state::AppState;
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

/// What a text opens.
#[derive(Clone, PartialEq)]
enum Found {
    Game(Box<Pasted>),
    Link(PageLink),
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
    let read_under = move |rules| match &*text.read() {
        Ok(text) if text.trim().is_empty() => None,
        Ok(text) => Some(read(&untrack(|| state.read()), text, rules, dialect.get())),
        Err(cause) => Some(Err(String::clone(cause).into())),
    };
    // A text that names no game may be meant for the player's chosen one, or for FreeCell.
    let own_rules = untrack(|| state.read().settings().rules());
    let own_game = own_rules.variant();
    let rules_of = move |game| if game == own_game { own_rules } else { Rules::default() };
    let as_own_game = Memo::new(move |_| read_under(own_rules));
    let as_freecell = Memo::new(move |_| match own_game {
        Variant::FreeCell => as_own_game.get(),
        _ => read_under(Rules::default()),
    });
    let has_two_games = move || as_own_game.get() != as_freecell.get();
    let games = move || [own_game, Variant::FreeCell].map(|it| (it, text::variant(it))).to_vec();
    let game = RwSignal::new(own_game);
    let found = move || if game.get() == own_game { as_own_game.get() } else { as_freecell.get() };

    let is_move = RwSignal::new(false);
    let enter = move |entered| {
        is_move.set(false);
        text.set(entered);
    };
    let has_two_readings =
        move || matches!(found(), Some(Ok(Found::Game(read))) if read.as_moves.is_some());
    let chosen = move || match found() {
        Some(Ok(Found::Game(read))) if is_move.get() && read.as_moves.is_some() => {
            Some(Ok(Found::Game(read.as_moves?)))
        }
        found => found,
    };
    let pasted = move || match chosen() {
        Some(Ok(Found::Game(read))) => Some(read),
        _ => None,
    };
    let message = Signal::derive(move || {
        Some(match chosen()? {
            Ok(Found::Game(pasted)) => Ok(summary(&pasted)),
            Ok(Found::Link(link)) => link_summary(&link),
            Err(refusal) => Err(refusal.cause),
        })
    });
    let has_moves =
        move || dialect.get().is_some() || pasted().is_some_and(|read| read.dialect.is_some());
    let preview = move || {
        pasted().map(|read| view! { <Preview scene=Scene::still(*read.game.position()) /> })
    };
    let open_game = move |game| state.run(Command::Open(Box::new(game), OnLeaving::Keep));
    let open = move || match chosen() {
        Some(Ok(Found::Game(pasted))) => open_game(pasted.game),
        Some(Ok(Found::Link(link))) => {
            state.run(Command::CloseDialog);
            // As for any link, the app expects it to have left the address bar.
            page::show_link("");
            state.send(Event::Link(link.to_string()));
        }
        _ => {}
    };
    let offer = move || {
        let deal = found()?.err()?.offer?;
        let open = move |_| open_game(Game::from_deal(deal, rules_of(game.get())));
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
            <When is=has_two_games>
                <Choice
                    legend=t!(game)
                    options=games()
                    value=game
                    on_change=move |chosen| game.set(chosen)
                />
            </When>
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

fn read(play: &Play, text: &str, rules: Rules, dialect: Option<Dialect>) -> Result<Found, Refusal> {
    if !matches!(Backup::read(text), Err(BackupError::NoBackup)) {
        return Err(t!(is_backup).to_owned().into());
    }
    let cause = match Pasted::read(text, Some(play.game()), rules, dialect) {
        Ok(pasted) => return Ok(Found::Game(Box::new(pasted))),
        Err(PasteError::ForThePage(link)) => return Ok(Found::Link(link)),
        Err(cause) => cause,
    };
    // Moves that fail in the same way with no game open were not read for the open one.
    let is_for_open_game = |cause| Pasted::read(text, None, rules, dialect).err() != Some(cause);
    Err(match &cause {
        PasteError::Moves(_) if is_for_open_game(cause.clone()) => {
            t!(read_as_moves, title = text::game_title(play.game()), cause = errors::paste(&cause))
                .into()
        }
        PasteError::Board(slip) if slip.suggests_another_game() => {
            t!(perhaps_another_game, cause = errors::paste(&cause)).into()
        }
        &PasteError::OnlyMicrosoft { microsoft, .. } => {
            Refusal { cause: errors::paste(&cause), offer: Some(microsoft) }
        }
        _ => errors::paste(&cause).into(),
    })
}

fn link_summary(link: &PageLink) -> Result<String, String> {
    match link {
        PageLink::Puzzle(number) => match linked_puzzle(number) {
            Ok(puzzle) => Ok(t!(puzzle_title, number = puzzle.number)),
            Err(_) => Err(t!(no_such_puzzle).to_owned()),
        },
        PageLink::Lesson(_) => Ok(t!(learn).to_owned()),
        PageLink::Table(_) => Ok(t!(play_with_friends).to_owned()),
        PageLink::Account => Ok(t!(account).to_owned()),
    }
}

fn summary(Pasted { game, dialect, skipped, .. }: &Pasted) -> String {
    let moves = t!(move_count, moves = game.moves().len());
    let dialect = match dialect {
        Some(Dialect::Explicit) => t!(about_explicit),
        Some(Dialect::Catalogue) => t!(about_catalogue),
        None => "",
    };
    // The cards alone do not show that a board is FreeCell's, and not Baker's Game's or ForeCell's.
    let is_freecell_board =
        game.deal().is_none() && game.start().rules().variant() == Variant::FreeCell;
    text::facts(&[
        &text::game_title(game),
        if is_freecell_board { text::variant(Variant::FreeCell) } else { "" },
        &text::unusual_rules(game),
        if matches!(game.origin(), Origin::Challenge(_)) { t!(is_challenge) } else { "" },
        if game.moves().is_empty() { "" } else { &moves },
        if game.position().is_won() { t!(result_won) } else { "" },
        dialect,
        &skipped.as_ref().map(errors::skipped).unwrap_or_default(),
    ])
}
