use leptos::prelude::*;

use crate::state::AppState;

/// What only screen readers are told.
#[component]
pub fn Announcer() -> impl IntoView {
    let state = AppState::get();
    view! {
        <div class="spoken">
            <p id="board-keys" hidden>
                "Arrow keys move, and Enter lifts and places cards. Question mark lists all keys."
            </p>
            <p aria-live="polite" aria-atomic="true" data-testid="news">
                {state.news()}
            </p>
        </div>
    }
}
