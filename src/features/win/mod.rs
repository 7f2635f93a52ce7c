//! The panel inside the ring of a won game's cards.

mod details;
mod from_statistics;
mod invitation;

use freecell_app::{Command, Play};
use freecell_engine::{Aid, Standing};
use leptos::prelude::*;

use crate::features::challenge;
use crate::state::AppState;
use crate::text::{self, score, t};
use crate::ui::{CommandButton, Lazy, When, view_of};
use from_statistics::from_statistics;

#[component]
pub fn Win() -> impl IntoView {
    view_of(
        |play| {
            let is_won = play.standing() == Standing::Won;
            is_won.then(|| (play.own().save().id, play.board().is_own()))
        },
        |won| {
            if won.is_some() { view! { <PanelOrInvitation /> }.into_any() } else { ().into_any() }
        },
    )
}

#[component]
fn PanelOrInvitation() -> impl IntoView {
    let headline = RwSignal::new(String::new());
    let is_replaced = RwSignal::new(false);
    view! {
        <Lazy view=from_statistics(headline, is_replaced) />
        <When is=move || !is_replaced.get()>
            <Panel headline />
        </When>
    }
}

/// A `headline` that is not empty takes the place of the heading, which then stands above it.
#[component]
fn Panel(headline: RwSignal<String>) -> impl IntoView {
    let state = AppState::get();
    let heading = state.select(heading);
    let is_plain = Signal::derive(move || headline.get().is_empty());
    let title = Signal::derive(move || if is_plain.get() { heading.get() } else { headline.get() });
    let is_reply = state.select(|play| challenge::of(play).is_some());
    view! {
        <div class="outcome in-ring" role="alert" tabindex="-1" data-testid="outcome" data-outcome="won">
            <div class="summary">
                <p class="kicker" hidden=is_plain>{heading}</p>
                <h2>{title}</h2>
                <When is=is_reply>
                    <Lazy view=challenge::comparison() fallback=Figures />
                </When>
                <When is=move || !is_reply.get()>
                    <Figures />
                </When>
            </div>
            <When is=state.select(|play| play.board().is_own())>
                <div class="actions">
                    <CommandButton class="button primary" label=t!(next_deal) command=Command::NextDeal />
                    <CommandButton label=t!(retry) command=Command::Restart />
                    <Lazy view=details::more_actions() />
                </div>
            </When>
        </div>
    }
}

#[component]
fn Figures() -> impl IntoView {
    view! {
        <p class="score">{AppState::get().select(score::line)}</p>
        <Lazy view=details::details() />
    }
}

fn heading(play: &Play) -> String {
    String::from(match play.board().at_table().map(|board| &board.player) {
        Some(Some(player)) => return t!(player_is_home, player = text::player(player)),
        _ if !play.board().is_own() => t!(race_home),
        _ if play.game().aids().any(|aid| aid == Aid::Solver) => t!(solved_by_solver),
        // The moves may all be someone else's.
        _ if play.game().aids().any(|aid| aid == Aid::Imported) => t!(imported_home),
        _ => t!(you_won),
    })
}
