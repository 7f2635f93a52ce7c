//! What a player can do when there is no way on. It stands above the board, and hides no card.

use freecell_app::{Board, Command};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::state::AppState;
use crate::text::{self, score, t};
use crate::ui::{CommandButton, When};

#[component]
pub fn DeadEnd() -> impl IntoView {
    let state = AppState::get();
    // An exercise says for itself how it stands.
    let is = |standing| {
        state.select(move |play| play.standing() == standing && play.board().practice().is_none())
    };
    let is_lost = is(Standing::Lost);
    // Moves that only go round in a circle end nothing, but get the same offer.
    let is_circling = is(Standing::Circling);
    view! {
        <When is=is_lost>
            <div class="outcome dead-end" role="alert" tabindex="-1" data-testid="outcome" data-outcome="lost">
                <div>
                    <h2>{t!(no_moves_left)}</h2>
                    <p class="score">
                        {state.select(|play| {
                            let counts = if score::is_uncounted(play) { t!(not_counted) } else { "" };
                            text::facts(&[&score::line(play), counts])
                        })}
                    </p>
                </div>
                <WaysOut class="actions" />
            </div>
        </When>
        <When is=is_circling>
            <WaysOut class="actions dead-end ways-out" />
        </When>
    }
}

#[component]
fn WaysOut(class: &'static str) -> impl IntoView {
    let state = AppState::get();
    let is_own = state.select(|play| play.board().is_own());
    let is_watched = state.select(|play| matches!(play.board(), Board::Watched(_)));
    view! {
        <div class=class hidden=is_watched>
            <CommandButton class="button primary" label=t!(undo) command=Command::Undo />
            <When is=is_own>
                <CommandButton label=t!(restart) command=Command::Restart />
                <CommandButton label=t!(play_again) command=Command::NextDeal />
            </When>
        </div>
    }
}
