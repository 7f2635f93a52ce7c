use std::cmp::Ordering;

use freecell_engine::{Challenge, Game, Score};

use crate::text::{self, t};

pub fn sender(challenge: &Challenge) -> &str {
    challenge.name().unwrap_or(t!(your_friend))
}

/// "77 moves, 1:34".
pub fn score(Score { moves, seconds }: Score) -> String {
    t!(score, moves, time = text::clock(u64::from(seconds) * 1000))
}

/// What it asks of the player or, if it is a reply, who has won. A gap stands for the sender.
pub fn sentence(challenge: &Challenge) -> String {
    let (player, theirs) = (text::GAP, score(challenge.score()));
    let Some(answered) = challenge.answers() else {
        return t!(challenges_you, player, score = theirs, help = help(challenge));
    };
    let own = score(answered);
    match challenge.score().cmp(&answered) {
        Ordering::Less => t!(reply_wins, player, theirs, own),
        Ordering::Equal => t!(reply_ties, player, own),
        Ordering::Greater => t!(reply_loses, player, theirs, own),
    }
}

/// "Without help · 2 undos".
pub fn help(challenge: &Challenge) -> String {
    let game = Game::from_challenge(challenge);
    text::facts(&[text::aids(&game), &text::undos(&game)])
}
