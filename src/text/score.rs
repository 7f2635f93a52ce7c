//! How a finished game's figures read. Each can be hidden.

use freecell_app::Play;

use super::games;
use super::message::t;
use super::phrases::{clock, facts};
use crate::platform::time;

/// "91 moves and 2 undos · 1:34". The undos say why the header has counted more.
pub fn line(play: &Play) -> String {
    let game = play.game();
    let moves = t!(move_count, moves = game.score(0).moves);
    let moves = match game.undos() {
        _ if play.settings().hide_moves => String::new(),
        0 => moves,
        _ => t!(moves_and_undos, moves, undos = games::undos(game)),
    };
    facts(&[&moves, &shown_clock(play).map(clock).unwrap_or_default()])
}

pub fn shown_clock(play: &Play) -> Option<u64> {
    play.clock_ms(time::now()).filter(|_| !play.settings().hide_clock)
}

pub fn par(play: &Play) -> Option<usize> {
    play.coach()?.par()?.filter(|_| !play.settings().hide_moves)
}
