//! The line that tells the player one thing at a time, with the light and the buttons for that thing.

mod buttons;
mod limit;
mod message;

use freecell_app::{App, CoachTask, Play, Remark};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::features::light::WinLight;
use crate::state::AppState;
use crate::text::t;
use buttons::Buttons;
use limit::limit;
use message::{ShownMessage, tells_limit};

/// Its children are further buttons.
#[component]
pub fn StatusLine(children: Children) -> impl IntoView {
    let state = AppState::get();
    let at_dead_end = |hook: &'static str| {
        state.select(move |play| {
            (play.is_lost() && play.standing() == Standing::Lost).then(|| hook.to_owned())
        })
    };
    let waiting = state.select_app(|app| awaited(app).unwrap_or_default().to_owned());
    view! {
        <footer
            class="status"
            data-is-lost=state.select(Play::is_lost)
            data-refused=state.select(|play| matches!(play.remark(), Some(Remark::Refused(_))))
            data-testid=at_dead_end("outcome")
            data-outcome=at_dead_end("lost")
        >
            <WinLight />
            <div class="words">
                <p role="status">
                    <ShownMessage />
                </p>
                <p class="waiting" hidden=state.select_app(|app| awaited(app).is_none())>{waiting}</p>
                <p data-testid="limit" hidden=state.select(|play| !tells_limit(play))>
                    {state.select(|play| limit(play.game().position()))}
                </p>
            </div>
            <div class="tools">
                <Buttons />
                {children()}
            </div>
        </footer>
    }
}

/// What the player waits for: the coach, also while it is being fetched, or a link's chunk.
fn awaited(app: &App) -> Option<&'static str> {
    match app.play().coach_task() {
        Some(CoachTask::Hint) => Some(t!(awaiting_hint)),
        Some(CoachTask::Rewind) => Some(t!(awaiting_rewind)),
        Some(CoachTask::Deal(..)) => Some(t!(awaiting_deal)),
        None => app.is_waiting().then(|| t!(loading)),
    }
}
