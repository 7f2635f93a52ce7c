//! The task above the board, how it stands, and the next step.

use freecell_app::practice::{
    Help, LESSONS, Practice, PracticeCommand, Progress, RULE_LESSONS, Status,
};
use freecell_app::{Command, Dialog, Exercise, is_under_way};
use leptos::prelude::*;

use super::words;
use crate::platform::focus;
use crate::state::{AppState, Exercises};
use crate::text::t;
use crate::ui::{Button, Sentence, When};

#[component]
pub fn ExerciseBanner() -> impl IntoView {
    let is_shown = Exercises::get().select(|client| client.attempt().is_some());
    // A live region speaks only of what comes after it.
    view! {
        <div class="exercise-region" aria-live="polite">
            <When is=is_shown>
                <Banner />
            </When>
        </div>
    }
}

#[component]
fn Banner() -> impl IntoView {
    let exercises = Exercises::get();
    let task = exercises.select(|client| client.attempt().map(words::task).unwrap_or_default());
    let status = AppState::get().select_app(|app| {
        let attempt = app.practice().and_then(Practice::attempt);
        attempt
            .map(|attempt| words::status(attempt, app.play().is_coach_available()))
            .unwrap_or_default()
    });
    let hinted = exercises.select(|client| Some(client.attempt()?.board.hint?.to_string()));
    let next_step = exercises.select(NextStep::of);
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
                    <When is=move || keeps_game.get() && next_step.get() == Some(NextStep::EasyDeal)>
                        " " {t!(own_game_stays)}
                    </When>
                </p>
            </div>
            {move || next_step.get().map(|next_step| view! { <NextStepButton next_step /> })}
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
enum NextStep {
    Lesson(usize),
    EasyDeal,
    PuzzleAfter(usize),
    MorePuzzles,
    NextMistake,
    NextMove,
    TryAgain,
    SeeTheWin,
}

impl NextStep {
    fn of(practice: &Practice) -> Option<NextStep> {
        let attempt = practice.attempt()?;
        Some(match (attempt.status, attempt.board.exercise) {
            (Status::OutOfMoves { .. } | Status::ReachedLate | Status::Shown, _) => {
                NextStep::TryAgain
            }
            _ if attempt.is_showing => NextStep::NextMove,
            (status, _) if !status.is_success() => return None,
            (_, Exercise::Lesson(number)) if [RULE_LESSONS, LESSONS.len()].contains(&number) => {
                NextStep::EasyDeal
            }
            (_, Exercise::Lesson(number)) => NextStep::Lesson(number + 1),
            (_, Exercise::Puzzle(_)) if attempt.help == Help::Solution => NextStep::TryAgain,
            (_, Exercise::Puzzle(number)) => NextStep::PuzzleAfter(number),
            (_, Exercise::SaveThisGame) if practice.later_mistakes().is_empty() => {
                NextStep::MorePuzzles
            }
            (_, Exercise::SaveThisGame) => NextStep::NextMistake,
            (_, Exercise::BetterMove) => NextStep::SeeTheWin,
        })
    }

    fn label(self) -> &'static str {
        match self {
            NextStep::Lesson(_) => t!(next_lesson),
            NextStep::EasyDeal => t!(play_easy_deal),
            NextStep::PuzzleAfter(_) => t!(next_puzzle),
            NextStep::MorePuzzles => t!(more_puzzles),
            NextStep::NextMistake => t!(next_mistake),
            NextStep::NextMove => t!(next_move),
            NextStep::TryAgain => t!(try_again),
            NextStep::SeeTheWin => t!(see_the_win),
        }
    }
}

#[component]
fn NextStepButton(next_step: NextStep) -> impl IntoView {
    let state = AppState::get();
    let exercises = Exercises::get();
    let open_puzzles = move || state.run(Command::OpenDialog(Dialog::Learn));
    let press = move || match next_step {
        NextStep::Lesson(number) => exercises.run(PracticeCommand::Lesson(number)),
        NextStep::EasyDeal => exercises.run(PracticeCommand::LeaveForEasyDeal),
        NextStep::PuzzleAfter(number) => {
            let next = Progress::of(&state.read()).next(Some(number));
            match next {
                Some(next) => exercises.run(PracticeCommand::Puzzle(next)),
                None => open_puzzles(),
            }
        }
        NextStep::MorePuzzles => open_puzzles(),
        NextStep::NextMistake => {
            let later = exercises.read().later_mistakes().to_vec();
            exercises.run(PracticeCommand::Mistakes(later));
        }
        NextStep::NextMove => state.run(Command::Hint),
        NextStep::TryAgain => state.run(Command::Restart),
        NextStep::SeeTheWin => exercises.run(PracticeCommand::ShowRest),
    };
    Effect::new(|| focus::put_on(".exercise button"));
    let class =
        if next_step == NextStep::NextMove { "button primary repeats" } else { "button primary" };
    view! { <Button class label=next_step.label() on_press=press /> }
}
