use std::sync::Arc;

use freecell_engine::{Challenge, Standing};
use freecell_play::{Command, Dialog};
use leptos::prelude::*;

use crate::components::{CommandButton, Icon};
use crate::features::records;
use crate::state::AppState;
use crate::wording;

/// Who has sent the open game, and what there is to beat.
#[component]
pub fn ChallengeBanner() -> impl IntoView {
    let challenge = AppState::get().select(super::of);
    move || challenge.get().map(|challenge| view! { <Banner challenge /> })
}

#[component]
fn Banner(challenge: Arc<Challenge>) -> impl IntoView {
    let (state, ledger) = (AppState::get(), records::of_open_game());
    let (series, start) =
        (state.select(|play| play.own().save().series), challenge.game().restarted().to_link());
    // Whoever gets a reply has won these cards already.
    let earlier_win = Memo::new(move |_| {
        let ledger = ledger.get()?;
        let mut games = ledger.records.iter().rev();
        let won = games
            .find(|game| game.start == start && game.id != series.get() && game.win.is_some())?;
        let moves = wording::count(won.winning_line()? as usize, "move");
        Some(format!("You won it in {moves}, {}.", wording::clock(won.score()?.clock_ms)))
    });
    let standing = state.select(|play| play.standing());
    let offers_replay = move || {
        standing.get() == Standing::Lost
            || (standing.get() != Standing::Won && earlier_win.read().is_some())
    };
    view! {
        <div class="banner">
            <Icon shape="icon-challenge" />
            <p data-testid="challenge">
                <bdi>{super::sender(&challenge).to_owned()}</bdi>
                " challenges you: "
                <b>{super::score(&challenge)}</b>
                " "
                <span>"(" {super::help(&challenge)} ")"</span>
                " "
                <span>{earlier_win}</span>
            </p>
            <Show when=offers_replay>
                <CommandButton class="pill" label="Watch" command=Command::OpenDialog(Dialog::Replay) />
            </Show>
        </div>
    }
}
