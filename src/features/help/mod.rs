//! How to play, and the list of keys.

mod keys;
mod pictures;
mod questions;
mod rules;

use freecell_app::{Command, Dialog, Play};
use freecell_engine::Variant;
use leptos::either::Either;
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, Emphasised, When, lazy_view};
use keys::Keys;
use pictures::Pictures;
use questions::Questions;

lazy_view! {
    #[chunk(dialogs, sheets = ["help"])]
    pub fn dialog() { view! { <Help /> } }

    #[chunk(dialogs, sheets = ["help"])]
    pub fn keys_dialog() { view! { <Keys /> } }
}

/// The lessons, their pictures and the strategy are the default game's. Any other has its rules in words.
#[component]
fn Help() -> impl IntoView {
    let variant = AppState::get().read().game().start().rules().variant();
    let is_taught = variant == Variant::default();
    let (heading, rules) = match is_taught {
        true => (t!(how_to_play).to_owned(), Either::Left(Pictures())),
        false => (
            t!(how_to_play_game, game = text::variant(variant)),
            Either::Right(list(rules::rules(variant))),
        ),
    };
    let coach = [
        t!(help_light),
        t!(help_rewind),
        t!(help_hint),
        t!(help_review),
        t!(help_par),
        t!(help_puzzles),
    ];
    view! {
        <div class="form">
            <div class="entries">
                <CommandButton class="entry" icon="icon-lessons" label=t!(learn) command=Command::OpenDialog(Dialog::Learn) />
                <When is=AppState::get().select(Play::has_keyboard)>
                    <CommandButton class="entry" icon="icon-keys" label=t!(keys) command=Command::OpenDialog(Dialog::Keys) />
                </When>
            </div>
            <div class="help">
                <h3>{heading}</h3>
                <p>{t!(help_goal)}</p>
                {rules}
            </div>
            <div class="help">
                <p>{t!(help_moving, by = text::pointer())}</p>
                <h3>{t!(help_coach)}</h3>
                {list(coach)}
                <p>{t!(help_unaided)}</p>
                {is_taught.then(|| view! { <Runs /> <Strategy /> })}
                <Questions is_taught />
            </div>
        </div>
    }
}

#[component]
fn Runs() -> impl IntoView {
    let row = |(room, doubling, linear): (&'static str, u8, u8)| {
        view! { <tr><td>{room}</td><td>{doubling}</td><td>{linear}</td></tr> }
    };
    let rows = [
        (t!(room_cells), 5, 5),
        (t!(room_column), 8, 5),
        (t!(room_into_column), 4, 4),
        (t!(room_columns), 20, 7),
    ];
    view! {
        <h3>{t!(help_runs)}</h3>
        <p>{t!(help_runs_limit)}</p>
        {list([t!(help_doubling), t!(help_linear)])}
        <table>
            <thead>
                <tr><th>{t!(room)}</th><th>{t!(doubling)}</th><th>{t!(linear)}</th></tr>
            </thead>
            <tbody>{rows.map(row)}</tbody>
        </table>
        <p>{t!(help_runs_same_deals)}</p>
    }
}

#[component]
fn Strategy() -> impl IntoView {
    view! {
        <h3>{t!(strategy)}</h3>
        {list([t!(strategy_aces), t!(strategy_cells), t!(strategy_columns), t!(strategy_runs), t!(strategy_home)])}
    }
}

fn list(items: impl IntoIterator<Item = impl Into<String>>) -> AnyView {
    let item = |text: String| view! { <li><Emphasised text /></li> };
    view! { <ul>{items.into_iter().map(Into::into).map(item).collect_view()}</ul> }.into_any()
}
