//! A race against the computer: its start and its end.

use freecell_app::tables::{TableClient, TableCommand};
use freecell_engine::Standing;
use freecell_table::{Run, Strength};
use leptos::prelude::*;

use super::controls::StrengthChoice;
use crate::state::{AppState, Tables};
use crate::text::{self, t};
use crate::ui::{Button, When};

#[component]
pub fn RaceComputer() -> impl IntoView {
    let tables = Tables::get();
    let strength = RwSignal::new(Strength::Steady);
    let race = move || {
        let name = t!(own_name).to_owned();
        tables.run(TableCommand::RaceComputer { name, strength: strength.get() });
    };
    view! {
        <div class="form computer">
            <p class="advice">{t!(about_race)}</p>
            <When is=tables.select(|client| client.table().is_some() && !client.is_local())>
                <p class="error">{t!(joining_leaves)}</p>
            </When>
            <StrengthChoice legend=t!(computer_strength) strength />
            <div class="actions">
                <Button class="button primary" label=t!(start_race) on_press=race />
            </div>
        </div>
    }
}

/// The buttons of a race that is over.
#[component]
pub fn AfterRace() -> impl IntoView {
    let tables = Tables::get();
    view! {
        <When is=tables.select(TableClient::is_local_race_over)>
            <div class="actions">
                <Button class="button primary" label=t!(rematch) on_press=move || tables.run(TableCommand::StartRace) />
                <Button label=t!(my_game) on_press=move || tables.run(TableCommand::Leave) />
            </div>
        </When>
    }
}

/// A race that the player has won ends in the ring instead.
#[component]
pub fn RaceNotWon() -> impl IntoView {
    let tables = Tables::get();
    let is_over = tables.select(TableClient::is_local_race_over);
    let is_won =
        AppState::get().select(|play| !play.board().is_own() && play.standing() == Standing::Won);
    let bots_time = tables.select(|client| match client.results().first()?.run {
        Run::Won(ms) => Some(ms),
        _ => None,
    });
    let cards = AppState::get().select(|play| play.game().position().cards_home());
    let about = move || {
        bots_time.get().map(|ms| t!(computer_took, time = text::clock(ms), cards = cards.get()))
    };
    view! {
        <When is=move || is_over.get() && !is_won.get()>
            <div class="race-end" role="alert">
                <h2>{move || if bots_time.get().is_some() { t!(computer_won) } else { t!(race_over) }}</h2>
                <p>{about}</p>
                <AfterRace />
            </div>
        </When>
    }
}
