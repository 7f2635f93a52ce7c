//! A game's wrong turns with their reasons, and then its extra moves.

mod axes;
mod chart;
mod marks;
mod words;

use freecell_app::practice::{Practice, PracticeCommand, ReviewPlace, ReviewedGame, WrongTurn};
use freecell_app::{Command, Scene};
use freecell_coach::Review;
use freecell_records::Blunder;
use leptos::prelude::*;

use crate::board::Preview;
use crate::features::records;
use crate::features::shortest_win::ShortestWinLine;
use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::{Button, CommandButton, Sentence, When, lazy_view};
use chart::Scrubber;
use marks::{ExtraMoves, WrongTurns};

lazy_view! {
    #[chunk(dialogs, sheets = ["review"])]
    pub fn dialog() { view! { <ReviewDialog /> } }
}

#[component]
fn ReviewDialog() -> impl IntoView {
    let state = AppState::get();
    let are_turns_read = read_wrong_turns();
    let review = select(|reviewed| reviewed.coach.review().clone());
    let turns = select(|reviewed| reviewed.wrong_turns());
    let last = select(|reviewed| reviewed.game.moves().len());

    // Until the player picks a place, it is the one that most needs a look.
    let picked = RwSignal::new(Exercises::get().select(Practice::review_place).get_untracked());
    let place = Memo::new(move |_| {
        picked.get().unwrap_or_else(|| worst_place(&turns.read(), &review.read()))
    });
    let turn = Memo::new(move |_| turn_at(place.get(), &turns.read()));
    let moment = Memo::new(move |_| match place.get() {
        ReviewPlace::Moment(moment) => Some(moment.min(last.get())),
        ReviewPlace::WrongTurn(_) => turn.get()?.moment,
    });
    let on_pick = Callback::new(move |place| picked.set(Some(place)));

    let shown = Memo::new(move |_| {
        let app = state.app();
        let reviewed = app.practice()?.reviewed_game(app.play())?;
        let at = moment.get().unwrap_or(0);
        Some(match turn.get() {
            Some(turn) => (scene_of_turn(&reviewed, turn), words::of_turn(&reviewed, turn)),
            None => (scene_of_moment(&reviewed, at), words::of_moment(&reviewed, at)),
        })
    });
    let start = state.read().game().start().to_owned();
    let scene = Signal::derive(move || shown.get().map_or(Scene::still(start), |(scene, _)| scene));
    let caption = Memo::new(move |_| shown.get().map(|(_, caption)| caption).unwrap_or_default());
    let paragraph = |text| view! { <p><Sentence text /></p> };
    let is_won = select(|reviewed| reviewed.game.position().is_won());
    let summary = select(words::summary);

    view! {
        <div class="review" class:wrong-turn=move || turn.read().is_some()>
            <p class="summary" aria-live="polite">
                {move || if are_turns_read.get() { summary.get() } else { t!(reading).to_owned() }}
            </p>
            <Preview scene />
            <div class="review-side">
                <WrongTurns turns turn on_pick />
                <div class="caption" aria-live="polite">
                    {move || caption.get().into_iter().map(paragraph).collect_view()}
                </div>
                <Tries review turn moment />
                <Scrubber review turns last moment on_pick />
                <ExtraMoves review turn moment on_pick />
                <When is=is_won>
                    <ShortestWinLine />
                </When>
                <Foot moment />
            </div>
        </div>
    }
}

#[component]
fn Tries(
    review: Signal<Review>,
    turn: Memo<Option<WrongTurn>>,
    moment: Memo<Option<usize>>,
) -> impl IntoView {
    let exercises = Exercises::get();
    let place = Memo::new(move |_| match turn.get() {
        Some(turn) => Some(ReviewPlace::WrongTurn(turn.blunder)),
        None => moment
            .get()
            .filter(|&at| review.read().better_move(at).is_some())
            .map(ReviewPlace::Moment),
    });
    let button = move |label, command: fn(Box<ReviewPlace>) -> PracticeCommand| {
        let on_press = move || {
            if let Some(place) = place.get() {
                exercises.run(command(Box::new(place)));
            }
        };
        view! { <Button label disabled=Signal::derive(move || place.read().is_none()) on_press /> }
    };
    view! {
        <div class="tries">
            {button(t!(find_better_move), PracticeCommand::FindBetterMove)}
            {button(t!(better_line), PracticeCommand::ShowBetterLine)}
        </div>
    }
}

#[component]
fn Foot(moment: Memo<Option<usize>>) -> impl IntoView {
    let state = AppState::get();
    let play_from = move || {
        let command = Command::PlayFrom { moves: moment.get()? };
        state.read().can(&command).then_some(command)
    };
    let has_no_coach = state.select(|play| !play.is_coach_available());
    let progress = select(words::progress);
    view! {
        <div class="review-foot">
            <p class="hint">
                {move || if has_no_coach.get() { t!(coach_is_unavailable).to_owned() } else { progress.get() }}
            </p>
            <When is=has_no_coach>
                <CommandButton label=t!(try_again) command=Command::RetryCoach />
            </When>
            <When is=select(|reviewed| !reviewed.is_past)>
                <Button
                    class="button primary"
                    label=t!(play_from_here)
                    disabled=Signal::derive(move || play_from().is_none())
                    on_press=move || {
                        if let Some(command) = play_from() {
                            state.run(command);
                        }
                    }
                />
            </When>
        </div>
    }
}

fn select<T>(part: fn(&ReviewedGame) -> T) -> Signal<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    AppState::get().select_app(move |app| {
        let reviewed = app.practice().and_then(|practice| practice.reviewed_game(app.play()));
        reviewed.map(|reviewed| part(&reviewed)).unwrap_or_default()
    })
}

/// Hands the app those that the statistics have. The signal says when that is done.
fn read_wrong_turns() -> Signal<bool> {
    let exercises = Exercises::get();
    let (reading, series) = (records::read(), select(|reviewed| Some(reviewed.series)));
    let is_done = RwSignal::new(false);
    Effect::new(move || {
        if let Some(lines) = reading.get() {
            let blunders = Blunder::of_games(&lines.unwrap_or_default(), series.get().as_slice());
            exercises.run(PracticeCommand::WrongTurnsRead(blunders));
            is_done.set(true);
        }
    });
    is_done.into()
}

fn worst_place(turns: &[WrongTurn], review: &Review) -> ReviewPlace {
    if let Some(turn) = turns.iter().find(|turn| turn.stands).or(turns.first()) {
        return ReviewPlace::WrongTurn(turn.blunder);
    }
    let moments = (0..review.moments.len()).rev().filter(|_| review.is_complete);
    ReviewPlace::Moment(moments.max_by_key(|&at| review.detour(at)).unwrap_or(0))
}

fn turn_at(place: ReviewPlace, turns: &[WrongTurn]) -> Option<WrongTurn> {
    turns.iter().copied().find(|turn| match place {
        ReviewPlace::WrongTurn(blunder) => turn.blunder == blunder,
        ReviewPlace::Moment(moment) => turn.stands && turn.moment == Some(moment),
    })
}

/// The style sheet draws its hint in red.
fn scene_of_turn(reviewed: &ReviewedGame, turn: WrongTurn) -> Scene {
    let Blunder { position, played } = turn.blunder;
    let marked = match turn.reason {
        Some(Some(reason)) => reason.cause.needed().into_iter().collect(),
        _ => words::left_after(reviewed, turn)
            .map(|left| left.never_home.clone())
            .unwrap_or_default(),
    };
    Scene { hint: Some(played), losing: position.lead(played), marked, ..Scene::still(position) }
}

fn scene_of_moment(reviewed: &ReviewedGame, moment: usize) -> Scene {
    let hint = words::told_better_move(reviewed.coach.review(), moment).map(|hint| hint.chosen);
    Scene { hint, ..Scene::still(reviewed.game.position_after(moment)) }
}
