//! Verdicts, hints and par.

use freecell_engine::{Game, Position};
use freecell_solver::{Mode, Search, Verdict};

use super::{Notes, ROOM, Route, finish, search};
use crate::message::Finding;
use crate::{Aim, Hint, Outlook};

/// Enough to find the way again after a few undos.
const ROUTES_KEPT: usize = 4;

pub async fn verdict(notes: &Notes, position: &Position) -> Finding {
    let known = notes.recent.borrow().iter().find_map(|route| route.rejoin(position));
    let verdict = match known {
        Some(line) => Verdict::Winnable(line),
        None => search(position, Mode::Fast).await,
    };
    match verdict {
        Verdict::Winnable(line) => {
            let mut recent = notes.recent.borrow_mut();
            recent.insert(0, Route::new(position, &line));
            recent.truncate(ROUTES_KEPT);
            Finding::Winnable
        }
        Verdict::Unwinnable => Finding::Unwinnable,
        Verdict::Unknown => Finding::Unknown,
    }
}

/// Each move that the player makes on a short way to win, a line each.
pub async fn advice(notes: &Notes, game: &Game, auto_safe: bool) -> Option<String> {
    let mut position = *game.position();
    let short = Search::with_room(&position, Mode::SHORT, ROOM);
    let fresh = match finish(if auto_safe { short.preferring_safe_cards() } else { short }).await {
        Verdict::Winnable(line) => Some(Route::new(&position, &line)),
        _ => None,
    };
    // The old line wins a tie, so a player who follows it in another cell is never led round.
    let (advised, recent) = (notes.advised.take(), notes.recent.borrow());
    let routes = advised.iter().chain(&fresh).chain(recent.iter());
    let walks = routes.filter_map(|route| route.walk(game, None, auto_safe));
    let mut walk = walks.min_by_key(|walk| walk.moves.len())?;
    if auto_safe {
        walk = walk.with_fewer_by_hand(game);
    }
    notes.advised.replace(Some(Route::new(&position, &walk.moves)));

    let mut text = String::new();
    for (index, &played) in walk.moves.iter().enumerate() {
        if walk.by_hand.contains(&index) {
            let is_by_hand = |later| walk.by_hand.contains(&(index + later));
            let aim = Aim::of(&position, &walk.moves[index..], is_by_hand);
            text += &Hint { chosen: played, aim }.write(&position);
            text.push('\n');
        }
        position.play(played).ok()?;
    }
    Some(text)
}

/// It draws on no notes, so that it is the same for everyone.
pub async fn par(start: &Position) -> Outlook {
    match search(start, Mode::SHORT).await {
        Verdict::Winnable(line) => Outlook::WinsIn(line.len()),
        Verdict::Unwinnable => Outlook::Lost,
        Verdict::Unknown => Outlook::Unknown,
    }
}
