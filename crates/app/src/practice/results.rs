//! What a success or a failure in an exercise leaves behind.

use freecell_records::solved;

use super::{Attempt, Help, Progress, Status, Task};
use crate::part::Context;
use crate::{Exercise, Sound};

#[derive(Default)]
pub(super) struct Results {
    /// How the attempt stood at the last step.
    status: Option<Status>,
    /// The puzzle that the player has last failed at. To solve it afterwards is no clean solve.
    failed_puzzle: Option<usize>,
}

impl Results {
    pub fn note(&mut self, attempt: &Attempt, cx: &mut Context) {
        let earlier = self.status.replace(attempt.status);
        let is_solved = attempt.status.is_success() && !earlier.is_some_and(Status::is_success);
        let is_shown = attempt.status == Status::Shown && earlier != Some(Status::Shown);
        if is_solved {
            cx.play.sound(Sound::Win);
        }
        let now = cx.now.wall_ms;
        match (attempt.board.exercise, &attempt.task) {
            (Exercise::Puzzle(number), _) => self.note_puzzle(number, attempt, is_solved, cx),
            (Exercise::Lesson(number), _) if is_solved => Progress::note_lesson(cx.play, number),
            // A hint gives a lost game's whole answer away, so that one comes back.
            (Exercise::SaveThisGame, Task::Move(task)) if is_solved || is_shown => {
                cx.play.record(match attempt.help {
                    Help::None => task.blunder().saved(now),
                    Help::Hint | Help::Solution => task.blunder().helped(now),
                });
            }
            _ => {}
        }
    }

    fn note_puzzle(&mut self, number: usize, attempt: &Attempt, is_solved: bool, cx: &mut Context) {
        let has_failed = attempt.help == Help::Solution
            || matches!(attempt.status, Status::OutOfMoves { .. } | Status::ReachedLate);
        if has_failed && self.failed_puzzle != Some(number) {
            self.failed_puzzle = Some(number);
            Progress::go_easier(cx.play, number);
        }
        if !is_solved || has_failed {
            return;
        }
        if let Some((key, word)) = solved::setting_for(number) {
            cx.play.adopt_setting(key, &word);
        }
        match attempt.help {
            _ if self.failed_puzzle == Some(number) => {}
            Help::None => Progress::go_harder(cx.play, number),
            Help::Hint | Help::Solution => Progress::stay(cx.play, number),
        }
    }
}
