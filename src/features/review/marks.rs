//! A button for each wrong turn, and then for the extra moves.

use freecell_app::practice::{ReviewPlace, WrongTurn};
use freecell_coach::Review;
use freecell_records::Blunder;
use leptos::prelude::*;

use super::words;
use crate::text::t;
use crate::ui::Sentence;

#[component]
pub fn WrongTurns(
    turns: Signal<Vec<WrongTurn>>,
    /// The one that is shown.
    turn: Memo<Option<WrongTurn>>,
    on_pick: Callback<ReviewPlace>,
) -> impl IntoView {
    let blunders = Memo::new(move |_| Vec::from_iter(turns.read().iter().map(|turn| turn.blunder)));
    let turn_button = move |blunder: Blunder| {
        let card = blunder.position.lead(blunder.played)?;
        let is_shown = move || turn.get().is_some_and(|turn| turn.blunder == blunder);
        Some(view! {
            <button
                type="button"
                class="mark lost"
                aria-pressed=move || is_shown().to_string()
                on:click=move |_| on_pick.run(ReviewPlace::WrongTurn(blunder))
            >
                <span><Sentence text=t!(wrong_turn_mark, card) /></span>
            </button>
        })
    };
    view! {
        <div class="marks" hidden=move || blunders.read().is_empty()>
            {move || blunders.get().into_iter().map(turn_button).collect_view()}
        </div>
    }
}

#[component]
pub fn ExtraMoves(
    review: Signal<Review>,
    turn: Memo<Option<WrongTurn>>,
    moment: Memo<Option<usize>>,
    on_pick: Callback<ReviewPlace>,
) -> impl IntoView {
    let moment = Memo::new(move |_| moment.get().filter(|_| turn.read().is_none()));
    let detours = move || {
        let review = review.read();
        Vec::from_iter(review.big_detours().into_iter().map(|at| (at, review.detour(at))))
    };
    let detour_button = move |(at, moves): (usize, usize)| {
        view! {
            <button
                type="button"
                class="mark"
                aria-pressed=move || (moment.get() == Some(at)).to_string()
                on:click=move |_| on_pick.run(ReviewPlace::Moment(at))
            >
                {t!(detour_mark, number = at + 1, moves)}
            </button>
        }
    };
    view! {
        <div class="marks">
            <For each=detours key=|key| *key children=detour_button />
            <SmallDetours review moment on_pick />
        </div>
    }
}

/// Each press goes to the next.
#[component]
fn SmallDetours(
    review: Signal<Review>,
    moment: Memo<Option<usize>>,
    on_pick: Callback<ReviewPlace>,
) -> impl IntoView {
    let small = Memo::new(move |_| review.read().small_detours());
    let next = move |_| {
        let small = small.get();
        let later = small.iter().find(|&&each| Some(each) > moment.get());
        on_pick.run(ReviewPlace::Moment(later.or(small.first()).copied().unwrap_or(0)));
    };
    view! {
        <button
            type="button"
            class="mark small repeats"
            hidden=move || small.read().is_empty()
            aria-pressed=move || moment.get().is_some_and(|at| small.read().contains(&at)).to_string()
            on:click=next
        >
            {move || words::unmarked(&review.read())}
        </button>
    }
}
