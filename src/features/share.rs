//! The open game as a link or as text.

use freecell_engine::Game;
use leptos::prelude::*;

use super::controls::{Choice, ShareButtons};
use crate::components::Button;
use crate::platform::{device, page};
use crate::state::AppState;
use crate::wording::{self, t};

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

fn parts() -> Vec<(Part, &'static str)> {
    vec![
        (Part::Deal, t!(this_deal)),
        (Part::Position, t!(this_position)),
        (Part::WholeGame, t!(whole_game)),
    ]
}

fn forms() -> Vec<(Form, &'static str)> {
    vec![(Form::Link, t!(as_link)), (Form::Text, t!(as_text))]
}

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
                legend=t!(what_to_share)
                options=parts()
                value=part
                on_change=move |chosen| part.set(chosen)
            />
            <Choice
                legend=t!(how_to_share)
                options=forms()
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
                    <Button label=t!(download) on_press=download />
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
        .then(|| t!(rules_left_out, rules))
}

fn about(part: Part, form: Form) -> &'static str {
    match (form, part) {
        (Form::Link, Part::Deal) => t!(about_deal_link),
        (Form::Link, Part::Position) => {
            t!(about_position_link)
        }
        (Form::Link, Part::WholeGame) => {
            t!(about_game_link)
        }
        (Form::Text, Part::Deal) => t!(about_deal_text),
        (Form::Text, Part::Position) => t!(about_position_text),
        (Form::Text, Part::WholeGame) => {
            t!(about_game_text)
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
