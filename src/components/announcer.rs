use freecell_coach::Light;
use freecell_engine::Standing;
use freecell_play::LightState;
use leptos::prelude::*;

use crate::state::AppState;
use crate::wording::coach;

/// What only screen readers are told.
#[component]
pub fn Announcer() -> impl IntoView {
    let state = AppState::get();
    // The last answer stays while the light thinks, so that only a change is spoken.
    let verdict: Signal<String> = Memo::new(move |last: Option<&String>| {
        let play = state.read();
        String::from(match play.light() {
            _ if play.standing() == Standing::Won => "",
            LightState::Lit(Light::Thinking) => last.map_or("", String::as_str),
            LightState::Lit(light) => coach::verdict(light, play.game().deal().is_some()),
            LightState::Unavailable => "The coach is unavailable",
            LightState::Off | LightState::Unasked => "",
        })
    })
    .into();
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
