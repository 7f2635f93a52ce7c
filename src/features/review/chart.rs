//! Moves-to-win over the course of a game.

use freecell_app::practice::{ReviewPlace, WrongTurn};
use freecell_coach::{Outlook, Review};
use leptos::prelude::*;

use super::axes::Axes;
use crate::text::t;
use crate::ui::IconButton;

/// The drawing is stretched to its box, so strokes are styled not to scale.
const SIZE: usize = 1000;

/// The chart is the track of a slider, which brings its keys and touch handling.
#[component]
pub fn Scrubber(
    review: Signal<Review>,
    turns: Signal<Vec<WrongTurn>>,
    last: Signal<usize>,
    moment: Memo<Option<usize>>,
    on_pick: Callback<ReviewPlace>,
) -> impl IntoView {
    let moment = Signal::derive(move || moment.get().unwrap_or(0));
    let pick = move |moment| on_pick.run(ReviewPlace::Moment(moment));
    view! {
        <div class="scrubber repeats">
            <IconButton
                icon="icon-back"
                label=t!(previous_move)
                on_press=move || pick(moment.get().saturating_sub(1))
            />
            <div class="chart">
                <Chart review turns last moment />
                <input
                    type="range"
                    aria-label=t!(moves_played)
                    max=last
                    prop:value=moment
                    on:input:target=move |event| pick(event.target().value_as_number() as usize)
                />
            </div>
            <IconButton
                icon="icon-forward"
                label=t!(next_move)
                on_press=move || pick(moment.get() + 1)
            />
        </div>
    }
}

#[component]
fn Chart(
    review: Signal<Review>,
    turns: Signal<Vec<WrongTurn>>,
    last: Signal<usize>,
    moment: Signal<usize>,
) -> impl IntoView {
    let x = move |moment: usize| moment * SIZE / last.get().max(1);
    let heights = Memo::new(move |_| heights(&review.read()));
    let curve = move || {
        let heights = heights.get().into_iter().enumerate();
        heights.map(|(moment, y)| format!("{},{y} ", x(moment))).collect::<String>()
    };
    let under_curve = move || {
        let end = x(heights.read().len().saturating_sub(1));
        format!("0,{SIZE} {}{end},{SIZE}", curve())
    };
    let lost_ground = move || {
        let lost = review.read().moments.iter().position(|each| each.outlook == Outlook::Lost)?;
        let left = x(lost.saturating_sub(1));
        Some(view! { <rect class="lost-ground" x=left width=SIZE - left height=SIZE /> })
    };
    let dot = move |mark: usize, class: &'static str| {
        let (x, y) = (x(mark), *heights.read().get(mark)?);

        Some(view! { <line class=class x1=x y1=y x2=x y2=y /> })
    };
    let cursor = move || x(moment.get());
    view! {
        <div class="drawing">
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
                {lost_ground}
                <polygon class="ground" points=under_curve />
                <polyline class="curve" points=curve />
                <line class="cursor" x1=cursor x2=cursor y2=SIZE />
                {move || review.get().small_detours().into_iter().map(|at| dot(at, "dot small")).collect_view()}
                {move || review.get().big_detours().into_iter().map(|at| dot(at, "dot")).collect_view()}
                {move || turns.get().into_iter().map(|turn| dot(turn.moment?, "dot lost")).collect_view()}
            </svg>
            <Axes
                up=t!(moves_to_win)
                range=Signal::derive(move || scale(&review.read()))
                across=t!(moves_played)
                last
            />
        </div>
    }
}

/// For each moment until the game is lost.
fn moves_to_win(review: &Review) -> impl Iterator<Item = usize> {
    review.moments.iter().map_while(|moment| match moment.outlook {
        Outlook::WinsIn(moves) => Some(moves),
        Outlook::Lost | Outlook::Unknown => None,
    })
}

/// In whole tens. A scale from zero would flatten a game that is far from won.
fn scale(review: &Review) -> (usize, usize) {
    let least = moves_to_win(review).min().unwrap_or(0).saturating_sub(1) / 10 * 10;
    (least, moves_to_win(review).max().unwrap_or(1).max(1).next_multiple_of(10))
}

/// From the top.
fn heights(review: &Review) -> Vec<usize> {
    let (least, most) = scale(review);
    moves_to_win(review).map(|moves| SIZE - (moves - least) * SIZE / (most - least)).collect()
}
