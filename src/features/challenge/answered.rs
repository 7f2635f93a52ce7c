use std::sync::Arc;

use freecell_app::Play;
use freecell_engine::{Challenge, Origin};

/// The challenge that the shown game answers.
pub fn of(play: &Play) -> Option<Arc<Challenge>> {
    match play.game().origin() {
        Origin::Challenge(challenge) if play.board().is_own() => Some(challenge.clone()),
        _ => None,
    }
}

/// The player's result, and that of the challenge which it answers.
pub fn results(play: &Play) -> Option<(Challenge, Challenge)> {
    let theirs = Challenge::clone(&*of(play)?);
    Some((play.game().to_challenge("", play.own().save().clock_ms).ok()?, theirs))
}
