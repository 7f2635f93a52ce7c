//! The open game as a link or as text.

use freecell_engine::{Game, Rules};
use leptos::prelude::*;

use crate::platform::{device, page};
use crate::state::AppState;
use crate::text::t;
use crate::ui::{Button, Choice, ShareButtons, When, lazy_view};

lazy_view! {
    #[chunk(dialogs, sheets = ["share"])]
    pub fn dialog() { view! { <Share /> } }
}

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Deal,
    Position,
    WholeGame,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Link,
    Text,
}

fn subjects() -> Vec<(Subject, &'static str)> {
    vec![
        (Subject::Deal, t!(this_deal)),
        (Subject::Position, t!(this_position)),
        (Subject::WholeGame, t!(whole_game)),
    ]
}

fn forms() -> Vec<(Form, &'static str)> {
    vec![(Form::Link, t!(as_link)), (Form::Text, t!(as_text))]
}

#[component]
fn Share() -> impl IntoView {
    let state = AppState::get();
    let subject = RwSignal::new(Subject::Deal);
    let form = RwSignal::new(Form::Link);
    let text = Memo::new(move |_| written(state.read().game(), subject.get(), form.get()));
    let caveat = Memo::new(move |_| about_title(state.read().game(), subject.get(), form.get()));
    let download = move || device::download(file_name(subject.get()), &text.get());

    view! {
        <div class="form share">
            <Choice
                legend=t!(what_to_share)
                options=subjects()
                value=subject
                on_change=move |chosen| subject.set(chosen)
            />
            <Choice
                legend=t!(how_to_share)
                options=forms()
                value=form
                on_change=move |chosen| form.set(chosen)
            />
            <div class="field">
                <label for="shared" class="hint">{move || about(subject.get(), form.get())}</label>
                <textarea id="shared" readonly rows="4" prop:value=text />
            </div>
            {move || caveat.get().map(|caveat| view! { <p class="message" role="note">{caveat}</p> })}
            <ShareButtons text is_link=Signal::derive(move || form.get() == Form::Link)>
                <When is=move || form.get() == Form::Text>
                    <Button label=t!(download) on_press=download />
                </When>
            </ShareButtons>
        </div>
    }
}

fn written(game: &Game, subject: Subject, form: Form) -> String {
    let shared = match subject {
        Subject::Deal => game.restarted(),
        Subject::Position => Game::from_position(*game.position()),
        Subject::WholeGame => game.clone(),
    };
    match (form, subject) {
        (Form::Link, _) => format!("{}#{}", page::address(), shared.to_shared_link()),
        (Form::Text, Subject::WholeGame) => shared.to_solution(),
        (Form::Text, _) => shared.start().to_titled_text(),
    }
}

/// Other solvers' format has no place for rules.
fn about_title(game: &Game, subject: Subject, form: Form) -> Option<&'static str> {
    let has_title = game.start().rules() != Rules::default();
    (form == Form::Text && subject != Subject::WholeGame && has_title).then(|| t!(about_title_line))
}

fn about(subject: Subject, form: Form) -> &'static str {
    match (form, subject) {
        (Form::Link, Subject::Deal) => t!(about_deal_link),
        (Form::Link, Subject::Position) => t!(about_position_link),
        (Form::Link, Subject::WholeGame) => t!(about_game_link),
        (Form::Text, Subject::Deal) => t!(about_deal_text),
        (Form::Text, Subject::Position) => t!(about_position_text),
        (Form::Text, Subject::WholeGame) => t!(about_game_text),
    }
}

fn file_name(subject: Subject) -> &'static str {
    match subject {
        Subject::Deal => "freecell-deal.txt",
        Subject::Position => "freecell-board.txt",
        Subject::WholeGame => "freecell-moves.txt",
    }
}
