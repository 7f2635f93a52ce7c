//! What an exercise asks for, and how it stands.

use freecell_app::Exercise;
use freecell_app::practice::{Attempt, Help, Mistake, MoveTask, Status, Task};
use freecell_solver::Goal;

use super::lesson_words::LessonWords;
use crate::text::coach::move_words;
use crate::text::{sentences, t};

pub fn goal(goal: Goal, moves: usize) -> String {
    match goal {
        Goal::Home(card) => t!(goal_home, card, moves),
        Goal::EmptyColumn => t!(goal_column, moves),
        Goal::Win => t!(goal_win, moves),
    }
}

/// A heading, and what follows it.
pub fn task(attempt: &Attempt) -> (String, String) {
    match (lesson(attempt), &attempt.task) {
        (Some(lesson), _) if attempt.status.is_success() => (lesson.title.into(), String::new()),
        (Some(lesson), _) => (lesson.title.into(), lesson.idea.to_owned()),
        (_, Task::Goal(task)) => (goal(task.goal, task.solution.len()), String::new()),
        (_, Task::Move(task)) => {
            let MoveTask { position, played, played_win, .. } = &**task;
            let played = move_words(position, *played);
            match played_win {
                _ if attempt.is_showing => (t!(task_line).into(), t!(in_place_of, played)),
                None => (t!(task_save).into(), t!(you_played_and_lost, played)),
                Some(_) => (t!(task_shorten).into(), t!(you_played, played)),
            }
        }
    }
}

pub fn status(attempt: &Attempt, has_coach: bool) -> String {
    let lacks_coach = !has_coach && matches!(attempt.task, Task::Move(_));
    let (played, lesson) = (attempt.board.game.moves().len(), lesson(attempt));
    let hint = attempt.board.hint.map(|hint| move_words(attempt.board.game.position(), hint));
    let prompt = lesson
        .as_ref()
        .and_then(|lesson| lesson.steps.get(attempt.step()).cloned())
        .unwrap_or_default();
    match (attempt.status, lesson, hint) {
        (Status::Solved, Some(lesson), _) => sentences(t!(well_done), lesson.ending),
        (Status::Wrong(wrong), Some(_), _) => {
            sentences(&t!(goes_back, cause = mistake(wrong)), &prompt)
        }
        (_, Some(_), _) => prompt,
        (_, _, Some(hint)) if attempt.is_showing => {
            t!(line_move, number = played + 1, moves = played + attempt.moves_left, played = hint)
        }
        (Status::WentBack { spoilt_by }, _, Some(hint)) => {
            t!(went_back, number = spoilt_by, played = hint)
        }
        (_, _, Some(hint)) => t!(exercise_hint, played = hint),
        (Status::Thinking | Status::Open, ..) if lacks_coach => t!(exercise_lacks_coach).to_owned(),
        (Status::Open | Status::WentBack { .. }, ..) => match &attempt.task {
            Task::Goal(_) if played == 0 => t!(every_move_counts).into(),
            Task::Goal(task) => t!(moves_left, moves = task.solution.len() - played),
            Task::Move(_) => t!(make_a_move).to_owned(),
        },
        (Status::Wrong(wrong), ..) => t!(try_another, cause = mistake(wrong)),
        (Status::Solved, ..) => success(attempt).to_owned(),
        (Status::OutOfMoves { spoilt_by }, ..) => t!(out_of_moves, number = spoilt_by),
        (Status::ReachedLate, ..) => t!(reached_late).to_owned(),
        (Status::Thinking, ..) => t!(thinking).to_owned(),
        (Status::Undecided, ..) => t!(undecided).to_owned(),
        (Status::Better { saved, missed: 0 }, ..) => t!(best_move, moves = saved),
        (Status::Better { saved, missed }, ..) => {
            t!(better_move, moves = saved, best = saved + missed)
        }
        (Status::Shown, ..) => t!(line_shown).to_owned(),
    }
}

fn lesson(attempt: &Attempt) -> Option<LessonWords> {
    let Exercise::Lesson(number) = attempt.board.exercise else { return None };
    LessonWords::of(number)
}

fn success(attempt: &Attempt) -> &'static str {
    match (attempt.board.exercise, attempt.help) {
        (Exercise::Puzzle(_), Help::None) => t!(solved),
        (Exercise::Puzzle(_), Help::Hint) => t!(solved_with_hint),
        (Exercise::Puzzle(_), Help::Solution) => t!(solved_with_solution),
        (Exercise::SaveThisGame, Help::Hint | Help::Solution) => t!(saved_with_help),
        _ => t!(saved),
    }
}

fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::TakesBack(card) => t!(mistake_takes_back, card),
        Mistake::ChangesNothing => t!(mistake_changes_nothing).to_owned(),
        Mistake::WastesCell(card) => t!(mistake_wastes_cell, card),
        Mistake::WastesColumn(card) => t!(mistake_wastes_column, card),
        Mistake::Buries(card) => t!(mistake_buries, card),
        Mistake::DoesNotHelp(card) => t!(mistake_does_not_help, card),
        Mistake::AsPlayed => t!(mistake_as_played).to_owned(),
        Mistake::Loses => t!(mistake_loses).to_owned(),
        Mistake::NoShorter => t!(mistake_no_shorter).to_owned(),
        Mistake::Unproven => t!(mistake_unproven).to_owned(),
    }
}
