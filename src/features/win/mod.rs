//! A win: its headline and score inside the ring of cards, and all else outside it.

mod details;
mod from_statistics;
mod invitation;
mod step_up;

use freecell_app::tables::TableClient;
use freecell_app::{App, Command};
use freecell_engine::{Aid, Standing};
use leptos::prelude::*;

use crate::board::ByRing;
use crate::features::tables;
use crate::state::AppState;
use crate::text::{score, t};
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

/// A `headline` that is not empty takes the place of the plain one.
#[component]
fn Panel(headline: RwSignal<String>) -> impl IntoView {
    let state = AppState::get();
    let plain = state.select_app(plain_headline);
    let title =
        Signal::derive(
            move || if headline.read().is_empty() { plain.get() } else { headline.get() },
        );
    let is_own = state.select(|play| play.board().is_own());
    view! {
        <div class="outcome" role="alert" tabindex="-1" data-testid="outcome" data-outcome="won">
            <div class="in-ring">
                <h2>{title}</h2>
                <p class="score">{state.select(score::line)}</p>
            </div>
            <ByRing>
                <When is=is_own>
                    <Lazy view=details::details() />
                    <div class="actions">
                        <CommandButton class="button primary" label=t!(next_deal) command=Command::NextDeal />
                        <Lazy view=details::lesser_buttons() />
                    </div>
                </When>
                <Lazy view=tables::after_race() />
            </ByRing>
        </div>
    }
}

fn plain_headline(app: &App) -> String {
    let play = app.play();
    let had = |wanted| play.game().aids().any(|aid| aid == wanted);
    String::from(match play.board().is_own() {
        false if app.tables().is_some_and(TableClient::is_local) => t!(beat_computer),
        true if had(Aid::Solver) => t!(solved_by_coach),
        // Imported moves may all be someone else's.
        true if !had(Aid::Imported) => t!(you_won),
        _ => t!(all_home),
    })
}
