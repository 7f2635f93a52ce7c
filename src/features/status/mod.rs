//! The line that tells the player one thing at a time, between the light and the coach's tools.

mod fewer_taps;
mod limit;
mod message;

use freecell_app::{App, Board, CoachTask, Play, Remark};
use freecell_engine::Standing;
use leptos::prelude::*;

use crate::features::light::WinLight;
use crate::state::AppState;
use crate::text::t;
use crate::ui::Lazy;
use limit::limit;
use message::{Message, ShownMessage};

/// Its children are the tools.
#[component]
pub fn StatusLine(children: Children) -> impl IntoView {
    let state = AppState::get();
    let hides_limit = state.select_app(|app| {
        let play = app.play();
        let is_out_of_play = play.standing().is_over() || matches!(play.board(), Board::Watched(_));
        is_out_of_play
            || awaited(app).is_some()
            || play.offers_fewer_taps()
            || Message::of(play).is_some()
    });
    view! {
        <footer
            class="status"
            data-is-won=state.select(|play| play.standing() == Standing::Won)
            data-holding=state.select(Play::is_holding)
            data-refused=state.select(|play| matches!(play.remark(), Some(Remark::Refused(_))))
        >
            <WinLight />
            <div class="words">
                <p role="status">
                    <ShownMessage />
                </p>
                <p class="waiting" hidden=state.select_app(|app| awaited(app).is_none())>
                    {state.select_app(|app| awaited(app).unwrap_or_default().to_owned())}
                </p>
                <p data-testid="limit" hidden=hides_limit>
                    {state.select(|play| limit(play.game().position()))}
                </p>
            </div>
            {children()}
            <Lazy view=fewer_taps::offer() />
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
