//! The task above the board, how it stands, and the way on.

use freecell_play::{Command as PlayCommand, Dialog, Exercise, is_under_way};
use freecell_practice::{Attempt, Command, Help, LESSONS, Practice, Progress, Status};
use leptos::prelude::*;

use super::{Exercises, words};
use crate::components::{Button, Sentence};
use crate::platform::focus;
use crate::state::AppState;
use crate::wording::t;

#[component]
pub fn ExerciseBanner() -> impl IntoView {
    let is_shown = Exercises::get().select(|client| client.attempt().is_some());
    // A live region speaks only of what comes after it.
    view! {
        <div class="exercise-region" aria-live="polite">
            <Show when=move || is_shown.get()>
                <Banner />
            </Show>
        </div>
    }
}

#[component]
fn Banner() -> impl IntoView {
    let exercises = Exercises::get();
    let task = exercises.select(|client| client.attempt().map(words::task).unwrap_or_default());
    let status = exercises.select(|client| {
        client
            .attempt()
            .map(|attempt| words::status(attempt, client.lacks_coach()))
            .unwrap_or_default()
    });
    let hinted = exercises.select(|client| Some(client.attempt()?.board.hint?.to_string()));
    let way_on = exercises.select(|client| WayOn::of(client.attempt()?));
    let keeps_game = AppState::get().select(|play| is_under_way(play.own().save()));
    view! {
        <div class="exercise" data-testid="exercise" data-status=exercises.select(hook)>
            <div>
                <p class="task">
                    {move || {
                        let (heading, rest) = task.get();
                        view! { <b><Sentence text=heading /></b> " " <Sentence text=rest /> }
                    }}
                </p>
                <p class="news" data-testid=move || hinted.get().map(|_| "hint") data-move=hinted>
                    {move || view! { <Sentence text=status.get() /> }}
                    <Show when=move || keeps_game.get() && way_on.get() == Some(WayOn::EasyDeal)>
                        " " {t!(own_game_stays)}
                    </Show>
                </p>
            </div>
            {move || way_on.get().map(|way_on| view! { <WayOnButton way_on /> })}
        </div>
    }
}

fn hook(client: &Practice) -> &'static str {
    match client.attempt().map(|attempt| attempt.status) {
        Some(status) if status.is_success() => "solved",
        Some(Status::Wrong(_)) => "wrong",
        Some(Status::OutOfMoves { .. } | Status::ReachedLate) => "failed",
        Some(Status::Thinking) => "thinking",
        _ => "open",
    }
}

/// What most players want next.
#[derive(Clone, Copy, PartialEq)]
enum WayOn {
    Lesson(usize),
    EasyDeal,
    PuzzleAfter(usize),
    MorePuzzles,
    NextMove,
    TryAgain,
    SeeTheWin,
}

impl WayOn {
    fn of(attempt: &Attempt) -> Option<WayOn> {
        Some(match (attempt.status, attempt.board.exercise) {
            (Status::OutOfMoves { .. } | Status::ReachedLate | Status::Shown, _) => WayOn::TryAgain,
            _ if attempt.is_showing => WayOn::NextMove,
            (status, _) if !status.is_success() => return None,
            (_, Exercise::Lesson(number)) if number < LESSONS.len() => WayOn::Lesson(number + 1),
            (_, Exercise::Lesson(_)) => WayOn::EasyDeal,
            (_, Exercise::Puzzle(_)) if attempt.help == Help::Solution => WayOn::TryAgain,
            (_, Exercise::Puzzle(number)) => WayOn::PuzzleAfter(number),
            (_, Exercise::SaveThisGame) => WayOn::MorePuzzles,
            (_, Exercise::BetterMove) => WayOn::SeeTheWin,
        })
    }

    fn label(self) -> &'static str {
        match self {
            WayOn::Lesson(_) => t!(next_lesson),
            WayOn::EasyDeal => t!(play_easy_deal),
            WayOn::PuzzleAfter(_) => t!(next_puzzle),
            WayOn::MorePuzzles => t!(more_puzzles),
            WayOn::NextMove => t!(next_move),
            WayOn::TryAgain => t!(try_again),
            WayOn::SeeTheWin => t!(see_the_win),
        }
    }
}

#[component]
fn WayOnButton(way_on: WayOn) -> impl IntoView {
    let (state, exercises) = (AppState::get(), Exercises::get());
    let open_puzzles = move || state.run(PlayCommand::OpenDialog(Dialog::Puzzles));
    let press = move || match way_on {
        WayOn::Lesson(number) => exercises.run(Command::Lesson(number)),
        WayOn::EasyDeal => exercises.run(Command::LeaveForEasyDeal),
        WayOn::PuzzleAfter(number) => {
            let next = Progress::of(&state.read()).next_after(number);
            next.map_or_else(open_puzzles, |next| exercises.run(Command::Puzzle(next)));
        }
        WayOn::MorePuzzles => open_puzzles(),
        WayOn::NextMove => state.run(PlayCommand::Hint),
        WayOn::TryAgain => state.run(PlayCommand::Restart),
        WayOn::SeeTheWin => exercises.run(Command::ShowRest),
    };
    Effect::new(|| _ = focus::put_on(".exercise button"));
    let class = if way_on == WayOn::NextMove { "button primary repeats" } else { "button primary" };
    view! { <Button class label=way_on.label() on_press=press /> }
}
