//! A short line from every position of a game.

use std::cell::RefCell;

use freecell_engine::{Game, Move, Pile, Position};
use freecell_solver::{Mode, Verdict};

use super::{Route, pause, search};
use crate::{Hint, Outlook};

/// The positions that shortening may store over a whole game, so a long one gets less for each move.
const WHOLE_EFFORT: usize = 12_000_000;
const LEAST_EFFORT: usize = 1_000;
const MOST_EFFORT: usize = 70_000;

/// Writes each moment to `progress` as it is found.
pub async fn review(game: &Game, progress: &RefCell<String>) {
    let effort = (WHOLE_EFFORT / (game.moves().len() + 1)).clamp(LEAST_EFFORT, MOST_EFFORT);
    let mode = Mode::Short { effort };
    let mut position = *game.start();
    let mut verdict = search(&position, mode).await;
    progress.borrow_mut().push_str(&moment(&position, &verdict));
    for &played in game.moves() {
        let before = position;
        position.play(played).expect("the game has played it");
        verdict = match verdict {
            Verdict::Unwinnable => Verdict::Unwinnable,
            Verdict::Unknown => search(&position, mode).await,
            Verdict::Winnable(line) => carry_on(&before, &line, &position, mode).await,
        };
        progress.borrow_mut().push_str(&moment(&position, &verdict));
        pause().await;
    }
}

/// A move that brings the last line nearer its end needs no search.
async fn carry_on(before: &Position, line: &[Move], position: &Position, mode: Mode) -> Verdict {
    let Some(known) = Route::new(before, line).rejoin(position) else {
        return search(position, mode).await;
    };
    if known.len() < line.len() {
        return Verdict::Winnable(known);
    }
    match search(position, mode).await {
        Verdict::Winnable(fresh) if fresh.len() < known.len() => Verdict::Winnable(fresh),
        _ => Verdict::Winnable(known),
    }
}

/// A line as [`crate::Review`] reads it.
fn moment(position: &Position, verdict: &Verdict) -> String {
    let (outlook, hint) = match verdict {
        Verdict::Winnable(line) => {
            let reordered = choice_first(position, line);
            let hint = Hint::first_of(reordered.as_ref().unwrap_or(line), position);
            (Outlook::WinsIn(line.len()), hint)
        }
        Verdict::Unwinnable => (Outlook::Lost, None),
        Verdict::Unknown => (Outlook::Unknown, None),
    };
    format!("{} {}\n", outlook.write(), hint.map(Hint::write).unwrap_or_default())
}

/// The line with its first real choice ahead of the cards that go home, which teach nothing.
fn choice_first(position: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let &choice = line.iter().find(|next| !matches!(next.to(), Pile::Home(_)))?;
    let walk =
        Route::new(position, line).walk(&Game::from_position(*position), Some(choice), false)?;
    (walk.moves.len() <= line.len()).then_some(walk.moves)
}
