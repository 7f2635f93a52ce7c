use freecell_engine::Challenge;

use crate::text::{self, t};

pub fn sender(challenge: &Challenge) -> &str {
    challenge.name().unwrap_or(t!(your_friend))
}

/// "77 moves, 1:34".
pub fn score(challenge: &Challenge) -> String {
    let time = text::clock(u64::from(challenge.seconds()) * 1000);
    t!(score, moves = challenge.game().moves().len(), time)
}

/// "Unaided · 2 undos".
pub fn help(challenge: &Challenge) -> String {
    text::facts(&[text::aids(challenge.game()), &text::undos(challenge.game())])
}
