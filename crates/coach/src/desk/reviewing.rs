//! A short line from every position of a game.

use std::cell::RefCell;

use freecell_engine::{Game, Move, Pile, Position};
use freecell_solver::{Mode, Reach, Verdict};

use super::{Route, in_slices, pause, search};
use crate::Outlook;
use crate::moment_notes::MomentNotes;

/// The positions that shortening may store over a whole game, so a long one gets less for each move.
const WHOLE_EFFORT: usize = 12_000_000;
const LEAST_EFFORT: usize = 1_000;
const MOST_EFFORT: usize = 70_000;
/// About a second of search. A game that is lost with more to play than this gets no account of it.
const MOST_REACHED: usize = 1_000_000;

/// Writes each moment to `progress` as it is found.
pub async fn review(game: &Game, progress: &RefCell<String>) {
    let effort = (WHOLE_EFFORT / (game.moves().len() + 1)).clamp(LEAST_EFFORT, MOST_EFFORT);
    let mode = Mode::Short { effort };
    let mut position = *game.start();
    let mut verdict = search(&position, mode).await;
    let text = moment(&position, &verdict, false).await;
    progress.borrow_mut().push_str(&text);
    for &played in game.moves() {
        let (before, was_winnable) = (position, matches!(verdict, Verdict::Winnable(_)));
        position.play(played).expect("the game has played it");
        verdict = match verdict {
            Verdict::Unwinnable => Verdict::Unwinnable,
            Verdict::Unknown => search(&position, mode).await,
            Verdict::Winnable(line) => carry_on(&before, &line, &position, mode).await,
        };
        let text = moment(&position, &verdict, was_winnable).await;
        progress.borrow_mut().push_str(&text);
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
async fn moment(position: &Position, verdict: &Verdict, was_winnable: bool) -> String {
    let (outlook, notes) = match verdict {
        Verdict::Winnable(line) => {
            let reordered = choice_first(position, line);
            let notes = MomentNotes::of_line(position, reordered.as_ref().unwrap_or(line));
            (Outlook::WinsIn(line.len()), notes)
        }
        Verdict::Unwinnable if was_winnable => {
            let mut reach = Reach::new(position, MOST_REACHED);
            let reachable = in_slices(|slice| reach.run(slice)).await;
            (Outlook::Lost, reachable.as_ref().map(MomentNotes::of_loss))
        }
        Verdict::Unwinnable => (Outlook::Lost, None),
        Verdict::Unknown => (Outlook::Unknown, None),
    };
    format!("{} {}\n", outlook.write(), notes.unwrap_or_default().0)
}

/// The line with its first real choice ahead of the cards that go home, which teach nothing.
fn choice_first(position: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let &choice = line.iter().find(|next| !matches!(next.to(), Pile::Home(_)))?;
    let walk =
        Route::new(position, line).walk(&Game::from_position(*position), Some(choice), false)?;
    (walk.moves.len() <= line.len()).then_some(walk.moves)
}
