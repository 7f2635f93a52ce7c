//! The panel that ends a game.

use freecell_engine::{Aid, Standing};
use freecell_play::{Board, Command, Dialog, Play};
use leptos::prelude::*;

use crate::components::{CommandButton, shown_clock};
use crate::state::AppState;
use crate::wording;

#[component]
pub fn Outcome() -> impl IntoView {
    let state = AppState::get();
    let is_won = state.select(|play| play.standing() == Standing::Won);
    let is_lost = state.select(|play| play.standing() == Standing::Lost);
    view! {
        <Show when=move || is_won.get()>
            <Win />
        </Show>
        <Show when=move || is_lost.get()>
            <Panel outcome="lost">
                <p class="score">{state.select(score)}</p>
                <NotCounted words="Not counted" />
                <WaysOut class="actions" />
            </Panel>
        </Show>
    }
}

#[component]
fn Win() -> impl IntoView {
    let state = AppState::get();
    let is_at_table = state.select(|play| !play.board().is_own());
    let about = state.select(|play| {
        wording::facts(&[&wording::game_title(play.game()), wording::aids(play.game())])
    });
    view! {
        <Panel outcome="won">
            <div>
                <p class="detail" hidden=is_at_table>{about}</p>
                <p class="score">{state.select(score)}</p>
                <NotCounted words="Counts as neither a win nor a loss" />
            </div>
            <div class="actions" hidden=is_at_table>
                <CommandButton label="Review" command=Command::OpenDialog(Dialog::Review) />
                <CommandButton class="button primary" label="Play again" command=Command::NewGame />
            </div>
        </Panel>
    }
}

#[component]
fn NotCounted(words: &'static str) -> impl IntoView {
    let hidden = AppState::get().select(|play| play.counts() || !play.board().is_own());
    view! { <p class="detail" hidden=hidden>{words}</p> }
}

#[component]
fn Panel(outcome: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="outcome" role="alert" tabindex="-1" data-testid="outcome" data-outcome=outcome>
            <h2>{AppState::get().select(heading)}</h2>
            {children()}
        </div>
    }
}

/// Moves that only go round in a circle end nothing, but get the same offer.
#[component]
pub fn Circling() -> impl IntoView {
    let is_circling = AppState::get().select(|play| play.standing() == Standing::Circling);
    view! {
        <Show when=move || is_circling.get()>
            <WaysOut class="ways-out" />
        </Show>
    }
}

/// What a player can do when there is no way on.
#[component]
fn WaysOut(class: &'static str) -> impl IntoView {
    let state = AppState::get();
    let is_own = state.select(|play| play.board().is_own());
    let is_watched = state.select(|play| matches!(play.board(), Board::Watched(_)));
    view! {
        <div class=class hidden=is_watched>
            <CommandButton class="button primary" label="Undo" command=Command::Undo />
            <Show when=move || is_own.get()>
                <CommandButton label="Restart" command=Command::Restart />
                <CommandButton label="Play again" command=Command::NewGame />
            </Show>
        </div>
    }
}

fn heading(play: &Play) -> String {
    String::from(match play.board().at_table().map(|board| &board.player) {
        _ if play.standing() != Standing::Won => "No moves left",
        Some(Some(player)) => return format!("{player} is home"),
        Some(None) => "All home!",
        None if play.game().aids().any(|aid| aid == Aid::Solver) => "Solved",
        // The moves may all be someone else's.
        None if play.game().aids().any(|aid| aid == Aid::Imported) => "All home",
        None => "You won!",
    })
}

fn score(play: &Play) -> String {
    let moves = wording::count(play.game().total() as usize, "move");
    let par = play.coach().and_then(|coach| coach.par()?).map(|par| format!("par {par}"));
    let clock = shown_clock(play).map(wording::clock);
    wording::facts(&[&moves, &par.unwrap_or_default(), &clock.unwrap_or_default()])
}
