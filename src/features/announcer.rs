use leptos::prelude::*;

use crate::state::AppState;
use crate::text::t;

/// What only screen readers are told.
#[component]
pub fn Announcer() -> impl IntoView {
    let state = AppState::get();
    view! {
        <div class="spoken">
            <p id="board-keys" hidden>
                {t!(board_keys)}
            </p>
            <p aria-live="polite" aria-atomic="true" data-testid="news">
                {state.announcement()}
            </p>
        </div>
    }
}
