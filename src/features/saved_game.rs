//! Dialogs that show a saved game for the player to decide on.

use freecell_coach::Light;
use freecell_engine::{Game, Save};
use freecell_play::{Command, LightState, OnLeaving, Play, Scene};
use freecell_records::Record;
use leptos::prelude::*;

use super::daily::TodayButton;
use super::records;
use crate::board::Preview;
use crate::components::{CommandButton, SaveFacts};
use crate::state::AppState;
use crate::wording;

/// `games` are the saved game and the new one that was asked for.
#[component]
pub fn Resume(games: Box<(Save, Game)>) -> impl IntoView {
    let save = games.0.clone();
    view! {
        <div class="form">
            <Preview scene=Scene::still(*save.game.position()) />
            <SaveFacts save=save.clone() />
            <p class="hint">"If you start over, this attempt stays in your recent games."</p>
            <div class="actions">
                <CommandButton label="Start over" command=Command::StartOver(games) />
                <CommandButton
                    class="button primary"
                    label="Resume"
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
            <p class="advice">{cost} " A game that you keep waits in Recent games."</p>
            <div class="actions">
                <CommandButton label="Give up" command=Command::DealAtRandom(OnLeaving::GiveUp) />
                <CommandButton
                    class="button primary"
                    label="Keep for later"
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
        _ if was_won => "You have won this game already, so giving up is no loss.",
        _ if !play.counts() => wording::not_counted(play.game()),
        LightState::Lit(Light::NeverWinnable) => {
            "These cards cannot be won, so giving up is no loss."
        }
        LightState::Lit(Light::Winnable | Light::NoLongerWinnable) => "Giving up counts as a loss.",
        _ => "Giving up counts as a loss, unless these cards cannot be won.",
    }
}

#[component]
pub fn SaveOptions() -> impl IntoView {
    let copies = AppState::get().select(|play| {
        let conflict = play.conflict()?;
        let (here, there) = match conflict.device {
            None => ("This board", "The other copy".to_owned()),
            Some(device) => ("This device", format!("From {device}")),
        };
        Some([(here.to_owned(), play.own().save().clone()), (there, conflict.other.clone())])
    });
    let choice = move || match copies.get() {
        None => view! { <p class="empty">"This has been settled elsewhere."</p> }.into_any(),
        Some([(here, own), (there, other)]) => view! {
            <p class="advice">
                "Choose the board to carry on with. The other stays in your recent games."
            </p>
            <div class="fork">
                <BoardOption place=here save=own label="Continue this board" takes_other=false />
                <BoardOption place=there save=other label="Take the other board" takes_other=true />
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
