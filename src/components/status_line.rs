use freecell_coach::Hint;
use freecell_engine::Standing;
use freecell_play::{Board, Play, Remark};
use leptos::prelude::*;

use super::Sentence;
use crate::state::AppState;
use crate::wording::{coach, status};

/// The light comes before the words, and the children after them.
#[component]
pub fn StatusLine(#[prop(into)] light: ViewFnOnce, children: Children) -> impl IntoView {
    let state = AppState::get();
    let remark = state.select(remark);
    let hinted_move = state
        .select(|play| shown_hint(play).map(|hint| hint.chosen.to_string()).unwrap_or_default());
    let waiting = state.select(|play| play.coach_task().map_or("", coach::waiting_for).to_owned());
    let hides_limit = state.select(|play| {
        let is_out_of_play = play.standing().is_over() || matches!(play.board(), Board::Watched(_));
        is_out_of_play
            || play.coach_task().is_some()
            || play.offers_fewer_taps()
            || !self::remark(play).is_empty()
    });
    view! {
        <footer
            class="status"
            data-is-won=state.select(|play| play.standing() == Standing::Won)
            data-holding=state.select(Play::is_holding)
            data-refused=state.select(|play| matches!(play.remark(), Some(Remark::Refused(_))))
        >
            {light.run()}
            <div class="words">
                <p role="status">
                    <Show when=move || !remark.get().is_empty()>
                        <Words text=remark.get() hinted_move=hinted_move.get() />
                    </Show>
                </p>
                <p class="waiting" hidden=state.select(|play| play.coach_task().is_none())>
                    {waiting}
                </p>
                <p data-testid="limit" hidden=hides_limit>
                    {state.select(|play| status::limit(play.game().position()))}
                </p>
            </div>
            {children()}
        </footer>
    }
}

/// A hint carries its move in notation, as a page hook.
#[component]
fn Words(text: String, hinted_move: String) -> impl IntoView {
    let is_hint = !hinted_move.is_empty();
    view! {
        <span data-testid=is_hint.then_some("hint") data-move=is_hint.then_some(hinted_move)>
            <Sentence text />
        </span>
    }
}

/// Any remark but the first tip takes a hint's place.
fn has_news(play: &Play) -> bool {
    !matches!(play.remark(), None | Some(Remark::HowToMove))
}

fn shown_hint(play: &Play) -> Option<Hint> {
    play.hint().filter(|_| !has_news(play))
}

fn remark(play: &Play) -> String {
    let aim = play.aim().filter(|_| !has_news(play));
    match (play.remark(), shown_hint(play), aim) {
        (_, Some(hint), _) => coach::hint(play.game().position(), hint),
        (.., Some(aim)) => coach::plan(aim),
        (Some(remark), ..) if has_news(play) => status::remark(remark),
        _ if play.coach_task().is_some() || play.standing().is_over() => String::new(),
        _ if play.standing() == Standing::Circling && !play.is_holding() => status::CIRCLING.into(),
        (tip, ..) => tip.map(status::remark).unwrap_or_default(),
    }
}
