//! How a finished game's figures read. Each can be hidden.

use freecell_app::Play;

use super::games;
use super::message::t;
use super::phrases::{clock, facts};
use crate::platform::time;

/// "77 moves · par 77 · 1:34". The moves are those of the line that stands, which par measures.
pub fn line(play: &Play) -> String {
    let moves = t!(move_count, moves = play.game().score(0).moves);
    let par = par(play).map(|par| t!(par_count, par)).unwrap_or_default();
    let moves = if play.settings().hide_moves { String::new() } else { facts(&[&moves, &par]) };
    facts(&[&moves, &shown_clock(play).map(clock).unwrap_or_default()])
}

/// "2 undos · 81 moves in all", where the total is more than the line.
pub fn undos(play: &Play) -> String {
    let game = play.game();
    if play.settings().hide_moves || game.total() as usize == game.moves().len() {
        return String::new();
    }
    facts(&[&games::undos(game), &t!(moves_in_all, moves = game.total())])
}

pub fn shown_clock(play: &Play) -> Option<u64> {
    play.clock_ms(time::now()).filter(|_| !play.settings().hide_clock)
}

pub fn par(play: &Play) -> Option<usize> {
    play.coach()?.par()?.filter(|_| !play.settings().hide_moves)
}

pub fn is_uncounted(play: &Play) -> bool {
    play.board().is_own() && !play.counts()
}
