//! Dialogs that show a saved game for the player to decide on.

use freecell_coach::Light;
use freecell_engine::{Aid, Game, Save};
use freecell_play::{Command, LightState, OnLeaving, Play, Scene};
use freecell_records::Record;
use leptos::prelude::*;

use super::controls::SaveFacts;
use super::daily::TodayButton;
use super::records;
use super::words;
use crate::board::Preview;
use crate::components::CommandButton;
use crate::state::AppState;
use crate::wording::t;

/// `games` are the saved game and the new one that was asked for.
#[component]
pub fn Resume(games: Box<(Save, Game)>) -> impl IntoView {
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
    let state = AppState::get();
    let save = state.read().own().save().clone();
    // Only the statistics know of a win that has been undone or restarted.
    let (ledger, series) = (records::of_open_game(), save.series);
    let is_win = move |record: &Record| record.id == series && record.win.is_some();
    let was_won = move || ledger.get().is_some_and(|ledger| ledger.records.iter().any(is_win));
    let cost = move || cost_of_giving_up(&state.read(), was_won());
    view! {
        <div class="form">
            <SaveFacts save />
            <p class="advice">{move || words::sentences(cost(), t!(kept_game_waits))}</p>
            <div class="actions">
                <CommandButton label=t!(give_up) command=Command::DealAtRandom(OnLeaving::GiveUp) />
                <CommandButton
                    class="button primary"
                    label=t!(keep_for_later)
                    command=Command::DealAtRandom(OnLeaving::Keep)
                    autofocus=true
                />
            </div>
            <TodayButton class="entry" />
        </div>
    }
}

fn cost_of_giving_up(play: &Play, was_won: bool) -> &'static str {
    match play.light() {
        _ if was_won => t!(giving_up_won),
        _ if !play.counts() => why_not_counted(play.game()),
        LightState::Lit(Light::NeverWinnable) => {
            t!(giving_up_unwinnable)
        }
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

#[component]
pub fn SaveOptions() -> impl IntoView {
    let copies = AppState::get().select(|play| {
        let conflict = play.conflict()?;
        let (here, there) = match conflict.device {
            None => (t!(this_board), t!(other_copy).to_owned()),
            Some(device) => (t!(this_device), t!(from_device, device = words::device(device))),
        };
        Some([(here.to_owned(), play.own().save().clone()), (there, conflict.other.clone())])
    });
    let choice = move || match copies.get() {
        None => view! { <p class="empty">{t!(settled_elsewhere)}</p> }.into_any(),
        Some([(here, own), (there, other)]) => view! {
            <p class="advice">
                {t!(choose_board)}
            </p>
            <div class="fork">
                <BoardOption place=here save=own label=t!(continue_this_board) takes_other=false />
                <BoardOption place=there save=other label=t!(take_other_board) takes_other=true />
            </div>
        }
        .into_any(),
    };
    view! { <div class="form">{choice}</div> }
}

#[component]
fn BoardOption(place: String, save: Save, label: &'static str, takes_other: bool) -> impl IntoView {
    view! {
        <div class="fork-option">
            <p class="place">{place}</p>
            <Preview scene=Scene::still(*save.game.position()) />
            <SaveFacts save compares=true />
            <CommandButton
                class="button primary" label
                command=Command::ChooseBoard { takes_other }
            />
        </div>
    }
}
