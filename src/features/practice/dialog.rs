//! Chooses a lesson, a puzzle or a position that the player lost from.

use std::ops::RangeInclusive;

use freecell_app::Exercise;
use freecell_app::practice::{LESSONS, PracticeCommand, Progress, RULE_LESSONS};
use freecell_records::Blunder;
use freecell_solver::puzzles::{NoSuchPuzzle, Puzzle};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::lesson_words::LessonWords;
use super::words;
use crate::features::records;
use crate::platform::{page, time};
use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::{Icon, Sentence, ShareButtons};

/// Longer puzzles are few, and share one button.
const LONGEST_APART: usize = 10;

#[component]
pub fn LearnDialog() -> impl IntoView {
    let progress = AppState::get().select(Progress::of);
    let open_puzzle = Exercises::get().select(|client| match client.attempt()?.board.exercise {
        Exercise::Puzzle(number) => Some(number),
        _ => None,
    });
    let next = move || {
        let next = progress.read().next(open_puzzle.get());
        Puzzle::numbered(next?).ok().map(|puzzle| view! { <NextEntry puzzle /> })
    };
    let solved = move || progress.read().count(1..=Puzzle::COUNT);
    view! {
        <div class="form puzzles">
            <section class="form">
                <h3>{t!(rule_lessons)}</h3>
                <Lessons numbers=1..=RULE_LESSONS />
                <h3>{t!(winning_lessons)}</h3>
                <Lessons numbers=RULE_LESSONS + 1..=LESSONS.len() />
                <MistakesEntry />
            </section>
            <section class="form levels">
                <h3>{move || t!(puzzles_solved, solved = solved(), all = Puzzle::COUNT)}</h3>
                {next}
                <div>
                    {levels().map(|(length, puzzles)| view! { <Level length puzzles progress /> }).collect_view()}
                </div>
                <NumberField />
                {move || open_puzzle.get().map(|number| view! { <PuzzleLink number /> })}
            </section>
        </div>
    }
}

#[component]
fn Lessons(numbers: RangeInclusive<usize>) -> impl IntoView {
    let exercises = Exercises::get();
    let next = Progress::next_lesson(&AppState::get().read());
    let entry = |number| {
        let words = LessonWords::of(number)?;
        Some(view! {
            <button type="button" aria-current=(number == next).then_some("step") on:click=move |_| exercises.run(PracticeCommand::Lesson(number))>
                <b>{number}</b> " " <span>{words.title.trim_end_matches(['.', '。'])}</span>
            </button>
        })
    };
    view! { <div class="lessons">{numbers.map(entry).collect_view()}</div> }
}

#[component]
fn NextEntry(puzzle: Puzzle) -> impl IntoView {
    let exercises = Exercises::get();
    let number = puzzle.number;
    view! {
        <button type="button" class="entry" on:click=move |_| exercises.run(PracticeCommand::Puzzle(number))>
            <Icon shape="icon-puzzles" />
            <span>
                {t!(puzzle_title, number)} " "
                <small><Sentence text=words::goal(puzzle.goal, puzzle.solution.len()) /></small>
            </span>
        </button>
    }
}

/// The ledger that cannot be read has none to offer, and Statistics says why.
#[component]
fn MistakesEntry() -> impl IntoView {
    let exercises = Exercises::get();
    let reading = records::read();
    let unsaved = Memo::new(move |_| {
        Blunder::unsaved(
            &reading.get().and_then(Result::ok).unwrap_or_default(),
            time::now().wall_ms,
        )
    });
    let open = exercises.select(|client| Some(*client.attempt()?.board.game.start()));
    let about = move || match (unsaved.read().due.len(), unsaved.read().resting.len()) {
        (0, 0) => t!(no_lost_positions).to_owned(),
        (0, _) => t!(mistakes_resting).to_owned(),
        (positions, _) => t!(lost_positions, positions),
    };
    // From the one after the open one, so that a hard one does not stand in the way of the rest.
    let start = move |_| {
        let mut due = unsaved.get().due;
        let index = due.iter().position(|blunder| Some(blunder.position) == open.get());
        due.rotate_left(index.map_or(0, |index| index + 1));
        exercises.run(PracticeCommand::Mistakes(due));
    };
    view! {
        <button type="button" class="entry" disabled=move || unsaved.read().due.is_empty() on:click=start>
            <Icon shape="icon-rewind" />
            <span>{t!(your_mistakes)} " " <small>{about}</small></span>
        </button>
    }
}

/// Each length, with the numbers of its puzzles.
fn levels() -> impl Iterator<Item = (usize, RangeInclusive<usize>)> {
    let up_to =
        |length| Puzzle::lengths().filter(|&each| each.min(LONGEST_APART) <= length).count();
    (2..=LONGEST_APART).map(move |length| (length, up_to(length - 1) + 1..=up_to(length)))
}

#[component]
fn Level(
    length: usize,
    puzzles: RangeInclusive<usize>,
    progress: Signal<Progress>,
) -> impl IntoView {
    let exercises = Exercises::get();
    let first = *puzzles.start();
    let last = *puzzles.end();
    let (all, solved) = (puzzles.count(), move || progress.read().count(first..=last));
    let start = move |_| {
        let next =
            progress.read().next_after(first - 1).filter(|next| (first..=last).contains(next));
        exercises.run(PracticeCommand::Puzzle(next.unwrap_or(first)));
    };
    view! {
        <button type="button" class="level" style:--share=move || format!("{}%", solved() * 100 / all) on:click=start>
            {if length == LONGEST_APART { t!(moves_or_more, moves = length) } else { t!(move_count, moves = length) }} " "
            <small>{move || t!(some_of_all, some = solved(), all)}</small>
        </button>
    }
}

#[component]
fn NumberField() -> impl IntoView {
    let exercises = Exercises::get();
    let has_bad_link = exercises.select(|client| client.has_bad_link());
    let typed = RwSignal::new(String::new());
    let error = RwSignal::new(None);
    Effect::new(move || {
        if has_bad_link.get() {
            error.set(Some(t!(bad_link, cause = t!(no_such_puzzle))));
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let puzzle = typed.read().parse::<Puzzle>();
        match puzzle {
            Ok(puzzle) => exercises.run(PracticeCommand::Puzzle(puzzle.number)),
            Err(NoSuchPuzzle) => error.set(Some(t!(no_such_puzzle).into())),
        }
    };
    view! {
        <form class="field" on:submit=submit on:input=move |_| error.set(None)>
            <label for="puzzle-number">{t!(puzzle_number)}</label>
            <div class="field with-button">
                <input
                    id="puzzle-number"
                    autocomplete="off"
                    inputmode="numeric"
                    placeholder=t!(puzzle_range)
                    aria-describedby="puzzle-error"
                    aria-invalid=move || error.read().is_some().to_string()
                    bind:value=typed
                />
                <button class="button">{t!(open)}</button>
            </div>
            <p id="puzzle-error" class="error" role="alert" hidden=move || error.read().is_none()>{error}</p>
        </form>
    }
}

#[component]
fn PuzzleLink(number: usize) -> impl IntoView {
    let link = format!("{}#puzzle={number}", page::address());
    view! {
        <div class="field">
            <label for="puzzle-link">{t!(puzzle_link, number)}</label>
            <input id="puzzle-link" readonly value=link.clone() />
            <ShareButtons text=link is_link=true />
        </div>
    }
}
