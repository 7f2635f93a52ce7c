//! A short line from every position of a game.

use std::cell::RefCell;

use freecell_engine::{Game, Move, Pile, Position};
use freecell_solver::{Mode, Outlook, Reach, Verdict};

use super::card_line::CardLine;
use super::slices::{in_slices, pause, search};
use crate::{Aim, UncheckedMoment, UncheckedWin};

/// The positions that shortening may store over a whole game, so a long one gets less for each move.
const WHOLE_EFFORT: usize = 12_000_000;
const LEAST_EFFORT: usize = 1_000;
const MOST_EFFORT: usize = 70_000;
/// About a second of search. A game that is lost with more to play than this gets no account of it.
const MOST_REACHED: usize = 1_000_000;

/// Adds each moment to `moments` as it is found.
pub async fn review(game: &Game, moments: &RefCell<Vec<UncheckedMoment>>) {
    let effort = (WHOLE_EFFORT / (game.moves().len() + 1)).clamp(LEAST_EFFORT, MOST_EFFORT);
    let mode = Mode::Short { effort };
    let mut position = *game.start();
    let mut verdict = search(&position, mode).await;
    let found = moment(&position, &verdict, false).await;
    moments.borrow_mut().push(found);
    for &played in game.moves() {
        let before = position;
        let was_winnable = matches!(verdict, Verdict::Winnable(_));
        position.play(played).expect("the game has played it");
        verdict = match verdict {
            Verdict::Unwinnable => Verdict::Unwinnable,
            Verdict::Unknown => search(&position, mode).await,
            Verdict::Winnable(line) => carry_on(&before, &line, &position, mode).await,
        };
        let found = moment(&position, &verdict, was_winnable).await;
        moments.borrow_mut().push(found);
        pause().await;
    }
}

/// A move that brings the last line nearer its end needs no search.
async fn carry_on(before: &Position, line: &[Move], position: &Position, mode: Mode) -> Verdict {
    let Some(known) = CardLine::new(before, line).rejoin(position) else {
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

async fn moment(position: &Position, verdict: &Verdict, was_winnable: bool) -> UncheckedMoment {
    let mut moment = UncheckedMoment { outlook: Outlook::from(verdict), win: None, left: None };
    match verdict {
        Verdict::Winnable(line) if !line.is_empty() => {
            let reordered = choice_first(position, line);
            let line = reordered.as_ref().unwrap_or(line);
            let moves = line.iter().map(Move::to_string).collect();
            moment.win = Some(UncheckedWin { moves, aim: Aim::of(position, line, |_| true) });
        }
        Verdict::Unwinnable if was_winnable => {
            let mut reach = Reach::new(position, MOST_REACHED);
            moment.left = in_slices(|slice| reach.run(slice)).await;
        }
        _ => {}
    }
    moment
}

/// The line with its first real choice ahead of the cards that go home, which teach nothing.
fn choice_first(position: &Position, line: &[Move]) -> Option<Vec<Move>> {
    let &choice = line.iter().find(|next| !matches!(next.to(), Pile::Home(_)))?;
    let reordered = CardLine::new(position, line).replay(
        &Game::from_position(*position),
        Some(choice),
        false,
    )?;
    (reordered.moves.len() <= line.len()).then_some(reordered.moves)
}
