//! What an exercise asks for, and how it stands.

use freecell_play::Exercise;
use freecell_practice::{Attempt, Help, Mistake, MoveTask, Status, Task};
use freecell_puzzles::Goal;

use super::lesson_words::{LESSON_WORDS, LessonWords};
use crate::wording::coach::move_words;
use crate::wording::count;

pub fn goal(goal: Goal, moves: usize) -> String {
    match goal {
        Goal::Home(card) => format!("Get {} home in {moves} moves.", card.label()),
        Goal::EmptyColumn => format!("Empty a column in {moves} moves."),
        Goal::Win => format!("Win in {moves} moves."),
    }
}

/// A heading, and what follows it.
pub fn task(attempt: &Attempt) -> (String, String) {
    match (lesson(attempt), &attempt.task) {
        (Some(lesson), _) if attempt.status.is_success() => {
            (format!("{}.", lesson.title), String::new())
        }
        (Some(lesson), _) => (format!("{}.", lesson.title), lesson.idea.to_owned()),
        (_, Task::Goal(task)) => (goal(task.goal, task.solution.len()), String::new()),
        (_, Task::Move(task)) => {
            let MoveTask { position, played, played_win, .. } = &**task;
            let played = move_words(position, *played);
            match played_win {
                _ if attempt.is_showing => {
                    ("The coach’s line.".into(), format!("In place of {played}."))
                }
                None => (
                    "Find a move that can still win.".into(),
                    format!("You played {played}, which lost."),
                ),
                Some(_) => ("Find a shorter way to win.".into(), format!("You played {played}.")),
            }
        }
    }
}

pub fn status(attempt: &Attempt, lacks_coach: bool) -> String {
    let (played, lesson) = (attempt.board.game.moves().len(), lesson(attempt));
    let hint = attempt.board.hint.map(|hint| move_words(attempt.board.game.position(), hint));
    let prompt = lesson.and_then(|lesson| lesson.steps.get(attempt.step())).unwrap_or(&"");
    match (attempt.status, lesson, hint) {
        (Status::Solved, Some(lesson), _) => format!("Well done. {}", lesson.ending),
        (Status::Wrong(wrong), Some(_), _) => format!("{} It goes back. {prompt}", mistake(wrong)),
        (_, Some(_), _) => (*prompt).to_owned(),
        (_, _, Some(hint)) if attempt.is_showing => {
            format!("Move {} of {}: {hint}.", played + 1, played + attempt.moves_left)
        }
        (Status::WentBack { spoilt_by }, _, Some(hint)) => {
            format!("Back to before move {spoilt_by}, which missed the goal. Hint: {hint}.")
        }
        (_, _, Some(hint)) => format!("Hint: {hint}. Press Hint again to play it."),
        (Status::Thinking | Status::Open, ..) if lacks_coach => {
            "The coach is unavailable. Hint or Restart tries it again.".to_owned()
        }
        (Status::Open | Status::WentBack { .. }, ..) => match &attempt.task {
            Task::Goal(_) if played == 0 => "Every move counts, also those to home.".into(),
            Task::Goal(task) => format!("{} left.", count(task.solution.len() - played, "move")),
            Task::Move(_) => "Make a move, and the coach will judge it.".to_owned(),
        },
        (Status::Wrong(wrong), ..) => format!("{} Try another.", mistake(wrong)),
        (Status::Solved, ..) => success(attempt).to_owned(),
        (Status::OutOfMoves { spoilt_by }, ..) => {
            format!("Out of moves. Move {spoilt_by} put the goal out of reach.")
        }
        (Status::ReachedLate, ..) => "You got there, but in too many moves.".to_owned(),
        (Status::Thinking, ..) => "Thinking…".to_owned(),
        (Status::Undecided, ..) => {
            "That is safe, but decides nothing yet. Make another move.".to_owned()
        }
        (Status::Better { saved, missed: 0 }, ..) => {
            format!("Yes! That saves {}, and the coach knows no better.", count(saved, "move"))
        }
        (Status::Better { saved, missed }, ..) => {
            format!(
                "Better: it saves {}. The coach saves {}.",
                count(saved, "move"),
                saved + missed
            )
        }
        (Status::Shown, ..) => "That is the whole line.".to_owned(),
    }
}

fn lesson(attempt: &Attempt) -> Option<&'static LessonWords> {
    let Exercise::Lesson(number) = attempt.board.exercise else { return None };
    LESSON_WORDS.get(number - 1)
}

fn success(attempt: &Attempt) -> &'static str {
    match (attempt.board.exercise, attempt.help) {
        (Exercise::Puzzle(_), Help::None) => "Solved!",
        (Exercise::Puzzle(_), Help::Hint) => "Solved, with a hint.",
        (Exercise::Puzzle(_), Help::Solution) => {
            "That works. Solve it from the start to make it count."
        }
        (Exercise::SaveThisGame, Help::Hint | Help::Solution) => {
            "Saved, with help. It will come back for another try."
        }
        _ => "Saved! That move kept the game winnable.",
    }
}

fn mistake(mistake: Mistake) -> String {
    match mistake {
        Mistake::TakesBack(card) => format!("{} was home already, and can stay.", card.label()),
        Mistake::ChangesNothing => "That changes nothing.".to_owned(),
        Mistake::WastesCell(card) => format!("That spends a cell on {} for nothing.", card.label()),
        Mistake::WastesColumn(card) => format!("That spends the column on {}.", card.label()),
        Mistake::Buries(card) => format!("That buries {}, which you need.", card.label()),
        Mistake::DoesNotHelp(card) => {
            format!("{} fits there, but that does not help.", card.label())
        }
        Mistake::AsPlayed => "That is the move you played.".to_owned(),
        Mistake::Loses => "That loses the game.".to_owned(),
        Mistake::NoShorter => "The coach finds no shorter win after that.".to_owned(),
        Mistake::Unproven => "The coach could not tell whether that wins.".to_owned(),
    }
}
