//! What is particular to the output of fc-solve.

use super::step::{Form, Step};

use crate::{Dialect, Move, MoveList, Pile, Position};

const REMARKS: [&str; 3] =
    ["This game is solveable", "Total number of states checked", "This scan generated"];
/// Bounds the search for counts, which takes a few thousand steps for a real solution.
const MOST_STEPS: usize = 200_000;

/// A line that fc-solve prints around every solution.
pub fn is_remark(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("-=-=-=-") || REMARKS.iter().any(|remark| line.starts_with(remark))
}

/// Plays fc-solve's moves where they leave something unsaid. It reads its own blank cells as if
/// the cards were in the first ones, and `-sn` gives no count for a move to an empty column.
pub fn play(start: &Position, steps: &[Step], may_find_counts: bool) -> Option<MoveList> {
    let mut cells: Vec<Pile> = (0..start.rules().cells()).map(Pile::Cell).collect();
    let has_counts =
        |step: &Step| matches!(step.form, Form::Notation) && step.text.contains(['v', 'V']);
    let may_find_counts = may_find_counts && !steps.iter().any(has_counts);
    let moves = search(start, steps, may_find_counts).or_else(|| {
        cells.sort_by_key(|&cell| start.top(cell).is_none());
        let mut packed = *start;
        for (first, &cell) in (0..).map(Pile::Cell).zip(&cells) {
            if first != cell && start.top(cell).is_some() {
                packed.transfer(cell, first, 1);
            }
        }
        search(&packed, steps, may_find_counts)
    })?;
    let ours = |pile| match pile {
        Pile::Cell(cell) => cells[usize::from(cell)],
        pile => pile,
    };
    let mut list = MoveList::new(start, Dialect::Explicit);
    for theirs in moves {
        list.push(list.end.check(ours(theirs.from()), ours(theirs.to()), theirs.count()).ok()?);
    }
    Some(list)
}

/// Depth first, over the counts with which every later step is legal.
fn search(start: &Position, steps: &[Step], may_find_counts: bool) -> Option<Vec<Move>> {
    let mut position = *start;
    let mut next = 0;
    let mut moves = Vec::new();
    // Each is a step, the number of moves before it, and another move that it could mean.
    let mut untried: Vec<(usize, usize, Move)> = Vec::new();
    for _ in 0..MOST_STEPS {
        let Some(step) = steps.get(next) else { return Some(moves) };
        let played = match step.check(&position, Dialect::Explicit) {
            Ok(Some(played))
                if may_find_counts
                    && played.starts_column()
                    && matches!(step.form, Form::Notation) =>
            {
                let longer =
                    (2..).map_while(|count| position.check(played.from(), played.to(), count).ok());
                untried.extend(longer.map(|longer| (next, moves.len(), longer)));
                Some(played)
            }
            Ok(played) => played,
            Err(_) => {
                let (step, moves_before, other) = untried.pop()?;
                for undone in moves.drain(moves_before..).rev() {
                    position.revert(undone);
                }
                next = step;
                Some(other)
            }
        };
        if let Some(played) = played {
            position.apply(played);
            moves.push(played);
        }
        next += 1;
    }
    None
}
