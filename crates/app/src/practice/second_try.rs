//! The link that brings a reloaded page back to a second try.

use freecell_engine::Game;
use freecell_records::Blunder;

use super::{Help, MoveTask};

/// The played move and the length of its win, then the position with the review's line.
pub(super) fn link(task: &MoveTask, help: Help) -> String {
    let mut game = Game::from_position(task.position);
    for &next in &task.known {
        game.play(next, false).expect("the coach has replayed its line");
    }
    let played_win = task.played_win.map(|moves| format!("-{moves}")).unwrap_or_default();
    let hinted = if help == Help::None { "" } else { "&hinted" };
    format!("try={}{played_win}&{}{hinted}", task.played, game.to_link())
}

pub(super) fn read(link: &str) -> Option<(MoveTask, Help)> {
    let game = Game::from_link(link).ok()?;
    let mut words = link.strip_prefix("try=")?.split('&').next()?.split('-');
    let position = *game.start();
    let played = position.parse_move(words.next()?).ok()?;
    let mut task = MoveTask::of_blunder(Blunder { position, played });
    task.played_win = words.next().and_then(|moves| moves.parse().ok());
    if game.position().is_won() {
        task.known = game.moves().to_vec();
    }
    Some((task, if link.ends_with("&hinted") { Help::Hint } else { Help::None }))
}
