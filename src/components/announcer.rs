use freecell_coach::Light;
use freecell_engine::Standing;
use freecell_play::{LightState, Play};
use leptos::prelude::*;

use crate::state::AppState;
use crate::wording::coach;

/// What only screen readers are told.
#[component]
pub fn Announcer() -> impl IntoView {
    let state = AppState::get();
    // The last answer stays while the light thinks, so that only a change is spoken.
    let last = StoredValue::new("");
    let verdict = state.select(move |play| {
        last.set_value(verdict(play).unwrap_or(last.get_value()));
        last.get_value().to_owned()
    });
    view! {
        <div class="spoken">
            <p id="board-keys" hidden>
                "Arrow keys move, and Enter lifts and places cards. Question mark lists all keys."
            </p>
            <p aria-live="polite" aria-atomic="true" data-testid="news">
                {state.news()}
            </p>
            <p aria-live="polite" aria-atomic="true">
                {verdict}
            </p>
        </div>
    }
}

fn verdict(play: &Play) -> Option<&'static str> {
    match play.light() {
        _ if play.standing() == Standing::Won => Some(""),
        LightState::Lit(Light::Thinking) => None,
        LightState::Lit(light) => Some(coach::verdict(light, play.game().deal().is_some())),
        LightState::Unavailable => Some("The coach is unavailable"),
        LightState::Off | LightState::Unasked => Some(""),
    }
}
