//! The questions before a new game takes the place of one that is under way.

use freecell_app::{Command, Dialog, LightState, OnLeaving, Play, Scene};
use freecell_coach::Light;
use freecell_engine::{Aid, Game, Save};
use freecell_records::Record;
use leptos::prelude::*;

use crate::board::Preview;
use crate::features::{challenge, records};
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, Lazy, SaveFacts, When, lazy_view};

/// `games` are the saved game and the new one that was asked for.
#[component]
fn Resume(games: Box<(Save, Game)>) -> impl IntoView {
    let save = games.0.clone();
    view! {
        <div class="form">
            <Preview scene=Scene::still(*save.game.position()) />
            <SaveFacts save=save.clone() />
            <p class="hint">{t!(start_over_hint)}</p>
            <div class="actions">
                <CommandButton label=t!(start_over) command=Command::StartOver(games) />
                <CommandButton
                    class="button primary"
                    label=t!(resume)
                    command=Command::Resume(Box::new(save))
                    autofocus=true
                />
            </div>
        </div>
    }
}

#[component]
pub fn NewGame() -> impl IntoView {
    view! {
        <div class="form">
            <Lazy view=facts_and_advice() fallback=|| view! { <Advice was_won=false /> } />
            <div class="actions">
                <CommandButton label=t!(give_up) command=Command::DealAtRandom(OnLeaving::GiveUp) />
                <CommandButton
                    class="button primary"
                    label=t!(keep_for_later)
                    command=Command::DealAtRandom(OnLeaving::Keep)
                    autofocus=true
                />
            </div>
            <div class="entries">
                <When is=AppState::get().select(|play| challenge::of(play).is_some())>
                    <CommandButton class="entry" icon="icon-play" label=t!(give_up_and_watch) command=Command::GiveUpAndWatch />
                </When>
                <CommandButton class="entry" icon="icon-challenge" label=t!(race_computer) command=Command::OpenDialog(Dialog::Race) />
            </div>
        </div>
    }
}

lazy_view! {
    #[chunk(dialogs)]
    pub fn resume_dialog(games: Box<(Save, Game)>) { view! { <Resume games=games.clone() /> } }

    #[chunk(dialogs)]
    fn facts_and_advice() {
        view! { <SaveFacts save=AppState::get().read().own().save().clone() /> <Advice was_won=was_won() /> }
    }
}

/// Only the statistics know of a win that has been undone or restarted.
fn was_won() -> Signal<bool> {
    let ledger = records::of_open_game();
    let series = AppState::get().read().own().save().series;
    let is_win = move |record: &Record| record.id == series && record.win.is_some();
    Signal::derive(move || ledger.get().is_some_and(|ledger| ledger.records.iter().any(is_win)))
}

#[component]
fn Advice(#[prop(into)] was_won: Signal<bool>) -> impl IntoView {
    let state = AppState::get();
    let words = Signal::derive(move || {
        text::sentences(cost_of_giving_up(&state.read(), was_won.get()), t!(kept_game_waits))
    });
    view! { <p class="advice">{words}</p> }
}

fn cost_of_giving_up(play: &Play, was_won: bool) -> &'static str {
    match play.light() {
        _ if was_won => t!(giving_up_won),
        _ if !play.counts() => why_not_counted(play.game()),
        LightState::Lit(Light::NeverWinnable) => t!(giving_up_unwinnable),
        LightState::Lit(Light::Winnable | Light::NoLongerWinnable) => t!(giving_up_loses),
        _ => t!(giving_up_may_lose),
    }
}

fn why_not_counted(game: &Game) -> &'static str {
    match game.deal() {
        None => t!(uncounted_pasted),
        _ if game.aids().any(|aid| aid == Aid::Solver) => t!(uncounted_solver),
        _ => t!(uncounted_imported),
    }
}
