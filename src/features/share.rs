//! The open game as a link or as text.

use freecell_engine::Game;
use leptos::prelude::*;

use crate::components::{Button, Choice, ShareButtons};
use crate::platform::{device, page};
use crate::state::AppState;
use crate::wording;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Deal,
    Position,
    WholeGame,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Text,
}

const PARTS: &[(Part, &str)] = &[
    (Part::Deal, "This deal"),
    (Part::Position, "This position"),
    (Part::WholeGame, "Whole game"),
];
const FORMS: &[(Form, &str)] = &[(Form::Link, "Link"), (Form::Text, "Text")];

#[component]
pub fn Share() -> impl IntoView {
    let state = AppState::get();
    let (part, form) = (RwSignal::new(Part::Deal), RwSignal::new(Form::Link));
    let text = Memo::new(move |_| written(state.read().game(), part.get(), form.get()));
    let caveat = Memo::new(move |_| rules_left_out(state.read().game(), part.get(), form.get()));
    let download = move || device::download(file_name(part.get()), &text.get());

    view! {
        <div class="form share">
            <Choice
                legend="What to share"
                options=PARTS
                value=part
                on_change=move |chosen| part.set(chosen)
            />
            <Choice
                legend="How"
                options=FORMS
                value=form
                on_change=move |chosen| form.set(chosen)
            />
            <div class="field">
                <label for="shared" class="hint">{move || about(part.get(), form.get())}</label>
                <textarea id="shared" readonly rows="4" prop:value=text />
            </div>
            {move || caveat.get().map(|caveat| view! { <p class="message" role="note">{caveat}</p> })}
            <ShareButtons text is_link=Signal::derive(move || form.get() == Form::Link)>
                <Show when=move || form.get() == Form::Text>
                    <Button label="Download" on_press=download />
                </Show>
            </ShareButtons>
        </div>
    }
}

fn written(game: &Game, part: Part, form: Form) -> String {
    let shared = match part {
        Part::Deal => game.restarted(),
        Part::Position => Game::from_position(*game.position()),
        Part::WholeGame => game.clone(),
    };
    match (form, part) {
        (Form::Link, _) => format!("{}#{}", page::address(), shared.to_link()),
        (Form::Text, Part::WholeGame) => shared.to_solution(),
        (Form::Text, _) => shared.start().to_string(),
    }
}

/// Solvers read board text, and their format has no place for rules.
fn rules_left_out(game: &Game, part: Part, form: Form) -> Option<String> {
    let rules = wording::unusual_rules(game);
    (form == Form::Text && part != Part::WholeGame && !rules.is_empty())
        .then(|| format!("Board text leaves out this game’s rules ({rules}). A link keeps them."))
}

fn about(part: Part, form: Form) -> &'static str {
    match (form, part) {
        (Form::Link, Part::Deal) => "Opens the same cards under the same rules, before any move.",
        (Form::Link, Part::Position) => {
            "Opens the board as it stands, without the moves that led here."
        }
        (Form::Link, Part::WholeGame) => {
            "Opens the board as it stands, with every move to undo or review."
        }
        (Form::Text, Part::Deal) => "The opening board, a column a line, as solvers read it.",
        (Form::Text, Part::Position) => "The present board, a column a line, as solvers read it.",
        (Form::Text, Part::WholeGame) => {
            "Your moves in standard notation, with every card written out."
        }
    }
}

fn file_name(part: Part) -> &'static str {
    match part {
        Part::Deal => "freecell-deal.txt",
        Part::Position => "freecell-board.txt",
        Part::WholeGame => "freecell-moves.txt",
    }
}
