//! Which puzzles the player has solved, and how far they are in the lessons.

use std::ops::RangeInclusive;

use super::LESSONS;
use crate::Play;
use crate::settings::{LESSON, NEXT_PUZZLE};
use freecell_records::solved;
use freecell_solver::puzzles::Puzzle;

/// They get harder with their numbers, by a move in about a hundred.
const PUZZLES_PER_STEP: usize = 25;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    solved: [String; 2],
    /// The number that suits the player, once a puzzle has shown that.
    suitable: Option<usize>,
}

impl Progress {
    pub fn of(play: &Play) -> Progress {
        Progress {
            solved: solved::KEYS.map(|key| play.storage().setting(key).unwrap_or_default()),
            suitable: play.storage().setting(NEXT_PUZZLE).and_then(|word| word.parse().ok()),
        }
    }

    /// After the last, they begin again.
    pub fn next_lesson(play: &Play) -> usize {
        let finished = play.storage().setting(LESSON).and_then(|word| word.parse().ok());
        finished.filter(|&number| number < LESSONS.len()).unwrap_or(0) + 1
    }

    pub(super) fn note_lesson(play: &Play, finished: usize) {
        play.storage().set_setting(LESSON, &finished.to_string());
    }

    pub(super) fn go_harder(play: &Play, puzzle: usize) {
        Progress::stay(play, puzzle + PUZZLES_PER_STEP);
    }

    pub(super) fn go_easier(play: &Play, puzzle: usize) {
        Progress::stay(play, puzzle.saturating_sub(PUZZLES_PER_STEP));
    }

    pub(super) fn stay(play: &Play, puzzle: usize) {
        play.storage().set_setting(NEXT_PUZZLE, &puzzle.clamp(1, Puzzle::COUNT).to_string());
    }

    pub fn is_solved(&self, puzzle: usize) -> bool {
        solved::contains(&self.solved, puzzle)
    }

    pub fn count(&self, puzzles: RangeInclusive<usize>) -> usize {
        puzzles.filter(|&puzzle| self.is_solved(puzzle)).count()
    }

    /// The first unsolved one after this, going round from the last to the first.
    pub fn next_after(&self, puzzle: usize) -> Option<usize> {
        (puzzle + 1..=Puzzle::COUNT).chain(1..=puzzle).find(|&next| !self.is_solved(next))
    }

    /// The unsolved one that is nearest to what suits the player, other than the open one.
    pub fn next(&self, open: Option<usize>) -> Option<usize> {
        let all = 1..=Puzzle::COUNT;
        let hardest_solved = || all.clone().rfind(|&puzzle| self.is_solved(puzzle));
        let suitable = self.suitable.or(open).or_else(hardest_solved).unwrap_or(1);
        let unsolved = all.rev().filter(|&puzzle| !self.is_solved(puzzle) && Some(puzzle) != open);
        unsolved.min_by_key(|puzzle| puzzle.abs_diff(suitable))
    }
}
