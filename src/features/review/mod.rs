//! Steps through the game beside the solver's moves-to-win.

mod chart;
mod words;

use freecell_app::practice::{Practice, PracticeCommand};
use freecell_app::{Command, Scene};
use freecell_coach::Review;
use leptos::prelude::*;

use crate::board::Preview;
use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::{Button, CommandButton, IconButton, Sentence, When, lazy_view};
use chart::Chart;

lazy_view! {
    #[chunk(dialogs, sheets = ["review"])]
    pub fn dialog() { view! { <ReviewDialog /> } }
}

#[component]
fn ReviewDialog() -> impl IntoView {
    let state = AppState::get();
    let exercises = Exercises::get();
    let review =
        state.select(|play| play.coach().map(|coach| coach.review().clone()).unwrap_or_default());
    let last = state.select(|play| play.game().moves().len());
    // Until the player picks a moment, it is the one that most needs a look.
    let picked = RwSignal::new(exercises.select(Practice::review_moment).get_untracked());
    let losing = state.select(|play| Some(play.coach()?.last_winnable()?.moves));
    let moment = Signal::from(Memo::new(move |_| {
        picked
            .get()
            .or(losing.get())
            .or_else(|| worst_moment(&review.read()))
            .unwrap_or(0)
            .min(last.get())
    }));
    let on_pick = Callback::new(move |moment| picked.set(Some(moment)));

    let scene = Signal::derive(move || {
        let play = state.read();
        let review = review.read();
        let moment = moment.get();
        let better =
            review.better_move(moment).filter(|_| words::tells_better_move(&review, moment));
        let left = review.left_after_loss(moment);
        Scene {
            hint: better.map(|win| win.hint.chosen),
            marked: left.map(|left| left.never_home.clone()).unwrap_or_default(),
            ..Scene::still(play.game().position_after(moment))
        }
    });
    let has_no_better = Signal::derive(move || review.read().better_move(moment.get()).is_none());
    let caption = Memo::new(move |_| words::caption(&state.read(), moment.get()));
    let paragraph = |text| view! { <p><Sentence text /></p> };
    let play_from = move || Command::PlayFrom { moves: moment.get() };
    let has_no_coach = state.select(|play| !play.is_coach_available());

    view! {
        <div class="review">
            <Preview scene />
            <div class="review-side">
                <Scrubber review last moment on_pick />
                <MarkedMoves review moment on_pick />
                <div class="caption" aria-live="polite">
                    {move || caption.get().into_iter().map(paragraph).collect_view()}
                </div>
                <div class="actions">
                    <div class="tries">
                        <Button
                            label=t!(find_better_move)
                            disabled=has_no_better
                            on_press=move || exercises.run(PracticeCommand::FindBetterMove(moment.get()))
                        />
                        <Button
                            label=t!(better_line)
                            disabled=has_no_better
                            on_press=move || exercises.run(PracticeCommand::ShowBetterLine(moment.get()))
                        />
                    </div>
                    <p class="hint">{state.select(words::summary)}</p>
                    <When is=has_no_coach>
                        <CommandButton label=t!(try_again) command=Command::RetryCoach />
                    </When>
                    <Button
                        class="button primary"
                        label=t!(play_from_here)
                        disabled=Signal::derive(move || !state.read().can(&play_from()))
                        on_press=move || state.run(play_from())
                    />
                </div>
            </div>
        </div>
    }
}

fn worst_moment(review: &Review) -> Option<usize> {
    let moments = review.is_complete.then(|| review.key_moments())?;
    let worst = moments.into_iter().max_by_key(|&at| (review.loses(at), review.detour(at)));
    worst.or_else(|| review.small_detours().first().copied())
}

/// The chart is the track of a slider, which brings its keys and touch handling.
#[component]
fn Scrubber(
    review: Signal<Review>,
    last: Signal<usize>,
    moment: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    view! {
        <div class="scrubber repeats">
            <IconButton
                icon="icon-back"
                label=t!(previous_move)
                on_press=move || on_pick.run(moment.get().saturating_sub(1))
            />
            <div class="chart">
                <Chart review last moment />
                <input
                    type="range"
                    aria-label=t!(moves_played)
                    autofocus
                    max=last
                    prop:value=moment
                    on:input:target=move |event| on_pick.run(event.target().value_as_number() as usize)
                />
            </div>
            <IconButton
                icon="icon-forward"
                label=t!(next_move)
                on_press=move || on_pick.run(moment.get() + 1)
            />
        </div>
    }
}

#[component]
fn MarkedMoves(
    review: Signal<Review>,
    moment: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let moments = move || {
        let review = review.read();
        review.key_moments().into_iter().map(|at| (at, review.detour(at))).collect::<Vec<_>>()
    };
    let button = move |(at, detour): (usize, usize)| {
        let (class, label) = match detour {
            0 => ("mark lost", t!(losing_mark, number = at + 1)),
            _ => ("mark", t!(detour_mark, number = at + 1, moves = detour)),
        };
        view! {
            <button
                type="button"
                class=class

                aria-pressed=move || (moment.get() == at).to_string()
                on:click=move |_| on_pick.run(at)
            >
                {label}
            </button>
        }
    };
    view! {
        <div class="marks">
            <For each=moments key=|key| *key children=button />
            <SmallDetours review moment on_pick />
        </div>
    }
}

/// Each press goes to the next.
#[component]
fn SmallDetours(
    review: Signal<Review>,
    moment: Signal<usize>,
    on_pick: Callback<usize>,
) -> impl IntoView {
    let small = Memo::new(move |_| review.read().small_detours());
    let next = move |_| {
        let small = small.get();
        let later = small.iter().find(|&&each| each > moment.get());
        on_pick.run(later.or(small.first()).copied().unwrap_or(0));
    };
    view! {
        <button
            type="button"
            class="mark small repeats"
            hidden=move || small.read().is_empty()
            aria-pressed=move || small.read().contains(&moment.get()).to_string()
            on:click=next
        >
            {move || words::unmarked(&review.read())}
        </button>
    }
}
