use freecell_engine::Standing;
use freecell_play::{Board, Play, Remark};
use leptos::prelude::*;

use super::Sentence;
use super::coach_tools::CoachTools;
use super::light::WinLight;
use super::outcome::WaysOut;
use crate::state::AppState;
use crate::wording::{coach, status};

#[component]
pub fn StatusLine() -> impl IntoView {
    let state = AppState::get();
    let remark = state.select(remark);
    let show_remark = move || {
        remark.get().map(|(text, hinted_move)| {
            view! {
                <span data-testid=hinted_move.is_some().then_some("hint") data-move=hinted_move>
                    <Sentence text />
                </span>
            }
        })
    };
    let waiting = state.select(|play| play.coach_task().map(coach::waiting_for));
    let hides_limit: Signal<bool> = Memo::new(move |_| {
        let play = state.read();
        let is_out_of_play = play.standing().is_over() || matches!(play.board(), Board::Watched(_));
        remark.read().is_some() || play.coach_task().is_some() || is_out_of_play
    })
    .into();
    let is_circling = state.select(|play| play.standing() == Standing::Circling);
    view! {
        <footer
            class="status"
            data-is-won=state.select(|play| play.standing() == Standing::Won)
            data-holding=state.select(Play::is_holding)
            data-refused=state.select(|play| matches!(play.remark(), Some(Remark::Refused(_))))
        >
            <WinLight />
            <div class="words">
                <p role="status">{show_remark}</p>
                {move || waiting.get().map(|words| view! { <p class="waiting">{words}</p> })}
                <p data-testid="limit" hidden=hides_limit>
                    {state.select(|play| status::limit(play.game().position()))}
                </p>
            </div>
            <CoachTools />
            <Show when=move || is_circling.get()>
                <WaysOut class="ways-out" />
            </Show>
        </footer>
    }
}

/// The words, with the move in notation if they are a hint.
fn remark(play: &Play) -> Option<(String, Option<String>)> {
    let words = match (play.remark(), play.hint()) {
        (Some(remark), _) if *remark != Remark::HowToMove => status::remark(remark),
        (_, Some(hint)) => {
            let words = coach::hint(play.game().position(), hint);
            return Some((words, Some(hint.chosen.to_string())));
        }
        _ if play.coach_task().is_some() || play.standing().is_over() => return None,
        _ if play.standing() == Standing::Circling && !play.is_holding() => status::CIRCLING.into(),
        (tip, _) => status::remark(tip?),
    };
    Some((words, None))
}
