//! The solver through its public interface.

mod answers;
mod exact;
mod exhaustive;
mod grades;
mod puzzles;

use freecell_engine::{Deal, Position, Rules, RunLimit};
use freecell_solver::Verdict;

fn microsoft(number: u64, limit: RunLimit, cells: u8) -> Position {
    Deal::microsoft(number).unwrap().position(Rules::new(limit, cells).unwrap())
}

/// The length of a verdict's line, which must win when its notation is read back.
fn winning_length(start: &Position, verdict: &Verdict) -> usize {
    let Verdict::Winnable(line) = verdict else { panic!("{verdict:?} for\n{start:?}") };
    let mut position = *start;
    for step in line {
        position.play(position.parse_move(&step.to_string()).unwrap()).unwrap();
    }
    assert!(position.is_won());
    line.len()
}
