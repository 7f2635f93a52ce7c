use freecell_coach::{Aim, Hint};
use freecell_engine::Standing;
use freecell_play::{Board, Play, Remark};
use leptos::prelude::*;

use super::Sentence;
use crate::state::AppState;
use crate::wording::status;

/// The light comes before the words, and the children after them. `later_words` tells all news but
/// the remarks on a move, and `waiting` what the coach is at.
#[component]
pub fn StatusLine(
    #[prop(into)] light: ViewFnOnce,
    #[prop(into)] later_words: ViewFnOnce,
    #[prop(into)] waiting: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let state = AppState::get();
    let remark = state.select(|play| match News::of(play) {
        Some(News::Remark(remark)) => status::remark_on_move(remark).unwrap_or_default(),
        _ => String::new(),
    });
    let hides_limit = state.select(|play| {
        let is_out_of_play = play.standing().is_over() || matches!(play.board(), Board::Watched(_));
        is_out_of_play
            || play.coach_task().is_some()
            || play.offers_fewer_taps()
            || News::of(play).is_some()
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
                        <span><Sentence text=remark.get() /></span>
                    </Show>
                    {later_words.run()}
                </p>
                {waiting.run()}
                <p data-testid="limit" hidden=hides_limit>
                    {state.select(|play| status::limit(play.game().position()))}
                </p>
            </div>
            {children()}
        </footer>
    }
}

/// The one thing that the status line has to tell.
pub enum News<'a> {
    Remark(&'a Remark),
    Hint(Hint),
    Plan(Aim),
    Circling,
}

impl News<'_> {
    pub fn of(play: &Play) -> Option<News<'_>> {
        match (play.remark(), play.hint(), play.aim()) {
            // Any remark but the first tip takes a hint's place.
            (Some(remark), ..) if !matches!(remark, Remark::HowToMove) => {
                Some(News::Remark(remark))
            }
            (_, Some(hint), _) => Some(News::Hint(hint)),
            (.., Some(aim)) => Some(News::Plan(aim)),
            _ if play.coach_task().is_some() || play.standing().is_over() => None,
            _ if play.standing() == Standing::Circling && !play.is_holding() => {
                Some(News::Circling)
            }
            (tip, ..) => tip.map(News::Remark),
        }
    }
}
