//! Sending a win to a friend, and playing against theirs.

mod banner;
mod dialog;
mod replay;
mod results;

use std::sync::Arc;

use freecell_engine::{Challenge, Origin};
use freecell_play::Play;

use crate::features::words;
use crate::wording::{self, t};
pub use banner::ChallengeBanner;
pub use dialog::ChallengeDialog;
pub use replay::Replay;
pub use results::{Results, verdict};

/// The challenge that the shown game answers.
pub fn of(play: &Play) -> Option<Arc<Challenge>> {
    match play.game().origin() {
        Origin::Challenge(challenge) if play.board().is_own() => Some(challenge.clone()),
        _ => None,
    }
}

fn sender(challenge: &Challenge) -> &str {
    challenge.name().unwrap_or(t!(your_friend))
}

/// "77 moves, 1:34".
fn score(challenge: &Challenge) -> String {
    let time = wording::clock(u64::from(challenge.seconds()) * 1000);
    t!(score, moves = challenge.game().moves().len(), time)
}

/// "Unaided · 2 undos".
fn help(challenge: &Challenge) -> String {
    wording::facts(&[words::aids(challenge.game()), &words::undos(challenge.game())])
}
