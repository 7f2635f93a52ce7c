//! Chooses a lesson, a puzzle or a position that the player lost from.

use std::ops::RangeInclusive;

use freecell_app::Exercise;
use freecell_app::practice::{LESSONS, PracticeCommand, Progress};
use freecell_records::Blunder;
use freecell_solver::puzzles::{NoSuchPuzzle, Puzzle};
use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use super::lesson_words::LessonWords;
use super::words;
use crate::features::records;
use crate::platform::page;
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
        let progress = progress.read();
        let next = open_puzzle.get().map_or(progress.next(), |open| progress.next_after(open));
        Puzzle::numbered(next?).ok().map(|puzzle| view! { <NextEntry puzzle /> })
    };
    let solved = move || progress.read().count(1..=Puzzle::COUNT);
    view! {
        <div class="form puzzles">
            <section class="form">
                <h3>{t!(lessons)}</h3>
                <Lessons />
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
fn Lessons() -> impl IntoView {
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
    view! { <div class="lessons">{(1..=LESSONS.len()).map(entry).collect_view()}</div> }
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
    let unsaved = Memo::new(move |_| Some(Blunder::unsaved(&reading.get()?.unwrap_or_default())));
    let open = exercises.select(|client| Some(*client.attempt()?.board.game.start()));
    // The one after the open one, so that a hard one does not stand in the way of the rest.
    let next = move || {
        let unsaved = unsaved.get()?;
        let index = unsaved.iter().position(|blunder| Some(blunder.position) == open.get());
        unsaved.get(index.map_or(0, |index| (index + 1) % unsaved.len())).copied()
    };
    let about = move || match unsaved.read().as_ref().map_or(0, Vec::len) {
        0 => t!(no_lost_positions).to_owned(),
        waiting => t!(lost_positions, positions = waiting),
    };
    let start = move |_| {
        if let Some(blunder) = next() {
            exercises.run(PracticeCommand::SaveGame(Box::new(blunder)));
        }
    };
    view! {
        <button type="button" class="entry" disabled=move || next().is_none() on:click=start>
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
