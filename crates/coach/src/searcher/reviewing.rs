//! A short line from every position of a game, and the shortest wherever that is soon proven.

use std::cell::RefCell;

use freecell_engine::{Game, Move, Pile, Position};
use freecell_solver::{Mode, Outlook, Reach, Search, Verdict};

use super::card_line::CardLine;
use super::slices::{in_slices, pause, proven_shortest, search};
use crate::{Aim, UncheckedMoment, UncheckedWin};

/// The positions that shortening may store over a whole game, so a long one gets less for each move.
const WHOLE_EFFORT: usize = 12_000_000;
const LEAST_EFFORT: usize = 1_000;
const MOST_EFFORT: usize = 70_000;
/// About a second of search. A game that is lost with more to play than this gets no account of it.
const MOST_REACHED: usize = 1_000_000;

/// What is known of one position.
struct Found {
    verdict: Verdict,
    /// Whether its line is proven shortest.
    is_exact: bool,
}

/// Adds each moment to `moments` as it is found.
pub async fn review(game: &Game, moments: &RefCell<Vec<UncheckedMoment>>) {
    let effort = (WHOLE_EFFORT / (game.moves().len() + 1)).clamp(LEAST_EFFORT, MOST_EFFORT);
    let mut position = *game.start();
    let mut found = find(&position, effort).await;
    let first = moment(&position, &found.verdict, false).await;
    moments.borrow_mut().push(first);
    for &played in game.moves() {
        let before = position;
        let was_winnable = matches!(found.verdict, Verdict::Winnable(_));
        position.play(played).expect("the game has played it");
        found = match &found.verdict {
            Verdict::Unwinnable => found,
            Verdict::Unknown => find(&position, effort).await,
            Verdict::Winnable(line) => {
                carry_on(&before, line, found.is_exact, &position, effort).await
            }
        };
        let next = moment(&position, &found.verdict, was_winnable).await;
        moments.borrow_mut().push(next);
        pause().await;
    }
}

async fn find(position: &Position, effort: usize) -> Found {
    match prove(position, effort).await {
        Some(exact) => exact,
        None => Found { verdict: search(position, Mode::Short { effort }).await, is_exact: false },
    }
}

async fn prove(position: &Position, effort: usize) -> Option<Found> {
    let line = proven_shortest(Search::new(position, Mode::Optimal, effort / 3)).await?;
    Some(Found { verdict: Verdict::Winnable(line), is_exact: true })
}

/// A move that brings the last line nearer its end needs no new line, and keeps it the shortest.
async fn carry_on(
    before: &Position,
    line: &[Move],
    was_exact: bool,
    position: &Position,
    effort: usize,
) -> Found {
    let Some(known) = CardLine::new(before, line).rejoin(position) else {
        return find(position, effort).await;
    };
    let is_nearer = known.len() < line.len();
    let fresh = match (is_nearer, was_exact) {
        (true, true) => return Found { verdict: Verdict::Winnable(known), is_exact: true },
        (true, false) => prove(position, effort).await,
        (false, _) => Some(find(position, effort).await),
    };
    match fresh {
        Some(Found { verdict: Verdict::Winnable(fresh), is_exact })
            if fresh.len() <= known.len() =>
        {
            let line = if fresh.len() < known.len() { fresh } else { known };
            Found { verdict: Verdict::Winnable(line), is_exact }
        }
        _ => Found { verdict: Verdict::Winnable(known), is_exact: false },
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
