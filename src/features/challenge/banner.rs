use std::sync::Arc;

use freecell_app::{Command, Dialog};
use freecell_engine::{Challenge, Game, Standing};
use leptos::prelude::*;

use super::{answered, words};
use crate::features::records;
use crate::state::AppState;
use crate::text::{self, t};
use crate::ui::{CommandButton, Emphasised, Icon, When};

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
    let reply_result = words::reply_result(&challenge);
    let earlier_win = Memo::new(move |_| {
        reply_result.clone().or_else(|| {
            let win = ledger.get()?.shortest_win(&start)?;
            Some(t!(won_it_before, moves = win.moves, time = text::clock(win.clock_ms)))
        })
    });
    let standing = state.select(|play| play.standing());
    let offers_replay = move || {
        standing.get() == Standing::Lost
            || (standing.get() != Standing::Won && earlier_win.read().is_some())
    };
    let (score, help) = (words::score(challenge.score()), words::help(&challenge));
    let (before, after) = text::around_gap(&t!(challenges_you, player = text::GAP, score, help));
    view! {
        <div class="banner" aria-live="polite">
            <Icon shape="icon-challenge" />
            <p data-testid="challenge">
                <Emphasised text=before />
                <bdi>{words::sender(&challenge).to_owned()}</bdi>
                <Emphasised text=after />
                " "
                <span hidden=move || standing.get() == Standing::Won>{earlier_win}</span>
            </p>
            <When is=offers_replay>
                <CommandButton class="pill" label=t!(watch_replay) command=Command::OpenDialog(Dialog::Replay) />
            </When>
        </div>
    }
}
