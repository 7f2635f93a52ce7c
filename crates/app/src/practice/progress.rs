//! Which puzzles the player has solved, and how far they are in the lessons.

use std::ops::RangeInclusive;

use super::LESSONS;
use crate::Play;
use freecell_records::solved;
use freecell_solver::puzzles::Puzzle;

/// The setting with the number of the lesson that was finished last.
const LESSON: &str = "lesson";

#[derive(Clone, Debug, PartialEq)]
pub struct Progress([String; 2]);

impl Progress {
    pub fn of(play: &Play) -> Progress {
        Progress(solved::KEYS.map(|key| play.storage().setting(key).unwrap_or_default()))
    }

    /// After the last, they begin again.
    pub fn next_lesson(play: &Play) -> usize {
        let finished = play.storage().setting(LESSON).and_then(|word| word.parse().ok());
        finished.filter(|&number| number < LESSONS.len()).unwrap_or(0) + 1
    }

    pub(super) fn note_lesson(play: &Play, finished: usize) {
        play.storage().set_setting(LESSON, &finished.to_string());
    }

    pub fn is_solved(&self, puzzle: usize) -> bool {
        solved::contains(&self.0, puzzle)
    }

    pub fn count(&self, puzzles: RangeInclusive<usize>) -> usize {
        puzzles.filter(|&puzzle| self.is_solved(puzzle)).count()
    }

    /// The first unsolved one after this, going round from the last to the first.
    pub fn next_after(&self, puzzle: usize) -> Option<usize> {
        (puzzle + 1..=Puzzle::COUNT).chain(1..=puzzle).find(|&next| !self.is_solved(next))
    }

    /// Where to carry on: a player who has skipped ahead does not want the easy ones again.
    pub fn next(&self) -> Option<usize> {
        self.next_after((1..=Puzzle::COUNT).rfind(|&puzzle| self.is_solved(puzzle)).unwrap_or(0))
    }
}
