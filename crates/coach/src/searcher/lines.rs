//! Verdicts, hints, par and the shortest win.

use std::cell::RefCell;

use freecell_engine::{Game, Move, Position};
use freecell_solver::{Mode, Outlook, Search, Verdict};

use super::card_line::CardLine;
use super::slices::{MOST_POSITIONS, finish, proven_shortest, search};
use crate::{Aim, UncheckedHint, Winnability};

/// Enough to find the way again after a few undos.
const WINS_KEPT: usize = 4;

/// What outlives a job.
#[derive(Default)]
pub struct KnownWins {
    /// The wins behind the latest verdicts, the newest first.
    recent: RefCell<Vec<CardLine>>,
    /// The win that the hints follow.
    hinted: RefCell<Option<CardLine>>,
}

pub async fn verdict(wins: &KnownWins, position: &Position) -> Winnability {
    let known = wins.recent.borrow().iter().find_map(|line| line.rejoin(position));
    let verdict = match known {
        Some(line) => Verdict::Winnable(line),
        None => search(position, Mode::Fast).await,
    };
    match verdict {
        Verdict::Winnable(line) => {
            let mut recent = wins.recent.borrow_mut();
            recent.insert(0, CardLine::new(position, &line));
            recent.truncate(WINS_KEPT);
            Winnability::Winnable
        }
        Verdict::Unwinnable => Winnability::Unwinnable,
        Verdict::Unknown => Winnability::Unknown,
    }
}

/// Each move that the player makes on a short way to win.
pub async fn hints(wins: &KnownWins, game: &Game, auto_safe: bool) -> Option<Vec<UncheckedHint>> {
    let mut position = *game.position();
    let short = Search::with_room(&position, Mode::SHORT, MOST_POSITIONS);
    let fresh = match finish(if auto_safe { short.preferring_safe_cards() } else { short }).await {
        Verdict::Winnable(line) => Some(CardLine::new(&position, &line)),
        _ => None,
    };
    // The old line wins a tie, so a player who follows it in another cell is never led round.
    let hinted = wins.hinted.take();
    let recent = wins.recent.borrow();
    let lines = hinted.iter().chain(&fresh).chain(recent.iter());
    let replays = lines.filter_map(|line| line.replay(game, None, auto_safe));
    let mut best = replays.min_by_key(|line| line.moves.len())?;
    if auto_safe {
        best = best.with_fewer_by_hand(game);
    }
    wins.hinted.replace(Some(CardLine::new(&position, &best.moves)));

    let mut hints = Vec::new();
    for (index, &played) in best.moves.iter().enumerate() {
        if best.by_hand.contains(&index) {
            let is_by_hand = |later| best.by_hand.contains(&(index + later));
            let aim = Aim::of(&position, &best.moves[index..], is_by_hand);
            hints.push(UncheckedHint { chosen: played.to_string(), aim });
        }
        position.play(played).ok()?;
    }
    Some(hints)
}

/// It draws on no known win, so that it is the same for everyone.
pub async fn par(start: &Position) -> Outlook {
    Outlook::from(&search(start, Mode::SHORT).await)
}

pub async fn shortest(start: &Position) -> Option<Vec<String>> {
    let line = proven_shortest(Search::with_room(start, Mode::Optimal, MOST_POSITIONS)).await?;
    Some(line.iter().map(Move::to_string).collect())
}
