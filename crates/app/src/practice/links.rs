//! The links of exercises, which also bring a reloaded page back to them.

use freecell_engine::Game;
use freecell_records::Blunder;
use freecell_solver::puzzles::{NoSuchPuzzle, Puzzle};

use super::{Attempt, Help, MoveTask, Task};
use crate::Exercise;

pub(crate) fn is_link(link: &str) -> bool {
    ["puzzle=", "lesson=", "try="].iter().any(|start| link.starts_with(start))
}

/// Reads what follows `puzzle=` in a link, up to the next field or the end of its sentence.
pub fn linked_puzzle(rest: &str) -> Result<Puzzle, NoSuchPuzzle> {
    let field = rest.split(['&', ' ', '\n']).next().unwrap_or_default();
    field.trim_end_matches(|letter: char| !letter.is_alphanumeric()).parse()
}

pub(super) fn of_attempt(attempt: &Attempt) -> Option<String> {
    match (attempt.board.exercise, &attempt.task) {
        (Exercise::Puzzle(number), _) => Some(format!("puzzle={number}")),
        (Exercise::Lesson(number), _) => Some(format!("lesson={number}")),
        (exercise, Task::Move(task)) => Some(of_second_try(exercise, task, attempt.help)),
        (_, Task::Goal(_)) => None,
    }
}

/// The played move and the length of its win, then the position with the review's line.
fn of_second_try(exercise: Exercise, task: &MoveTask, help: Help) -> String {
    let mut game = Game::from_position(task.position);
    for &next in &task.known {
        game.play(next, false).expect("the coach has replayed its line");
    }
    let played_win = task.played_win.map(|moves| format!("-{moves}")).unwrap_or_default();
    let origin = if exercise == Exercise::BetterMove { "&review" } else { "" };
    let hinted = if help == Help::None { "" } else { "&hinted" };
    format!("try={}{played_win}&{}{origin}{hinted}", task.played, game.to_link())
}

pub(super) fn read_second_try(link: &str) -> Option<(Exercise, MoveTask, Help)> {
    let game = Game::from_link(link).ok()?;
    let mut words = link.strip_prefix("try=")?.split('&').next()?.split('-');
    let position = *game.start();
    let played = position.parse_move(words.next()?).ok()?;
    let mut task = MoveTask::of_blunder(Blunder { position, played });
    task.played_win = words.next().and_then(|moves| moves.parse().ok());
    if game.position().is_won() {
        task.known = game.moves().to_vec();
    }
    let has = |flag| link.split('&').any(|field| field == flag);
    let exercise = if has("review") { Exercise::BetterMove } else { Exercise::SaveThisGame };
    Some((exercise, task, if has("hinted") { Help::Hint } else { Help::None }))
}
