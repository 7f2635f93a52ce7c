use std::sync::Arc;

use freecell_app::{Command, Dialog, Play};
use freecell_engine::{Challenge, Game, Standing};
use leptos::prelude::*;

use super::{answered, words};
use crate::features::records;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, Emphasised, Icon};

/// Who has sent the open game, and what there is to beat.
#[component]
pub fn ChallengeBanner() -> impl IntoView {
    let challenge = AppState::get().select(answered::of);
    move || challenge.get().map(|challenge| view! { <Banner challenge /> })
}

#[component]
fn Banner(challenge: Arc<Challenge>) -> impl IntoView {
    let state = AppState::get();
    let ledger = records::of_open_game();
    let start = Game::from_challenge(&challenge).restarted().to_link();
    let is_reply = challenge.answers().is_some();
    let earlier_win = Memo::new(move |_| {
        let win = ledger.get().filter(|_| !is_reply)?.shortest_win(&start)?;
        Some(t!(won_it_before, moves = win.moves, time = text::clock(win.clock_ms)))
    });
    let is_lost = state.select(Play::is_lost);
    let offers_replay = move || is_reply || is_lost.get() || earlier_win.read().is_some();
    let (before, after) = text::around_gap(&words::sentence(&challenge));
    view! {
        <div class="banner" aria-live="polite" hidden=state.select(|play| play.standing() == Standing::Won)>
            <Icon shape="icon-challenge" />
            <p data-testid="challenge">
                <Emphasised text=before />
                <bdi>{words::sender(&challenge).to_owned()}</bdi>
                <Emphasised text=after />
                " "
                {earlier_win}
            </p>
            // It keeps its room, or the board would move when it comes.
            <div class:unseen=move || !offers_replay()>
                <CommandButton class="pill" label=t!(watch_replay) command=Command::OpenDialog(Dialog::Replay) />
            </div>
        </div>
    }
}
