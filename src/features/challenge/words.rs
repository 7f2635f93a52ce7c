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

/// Who has won, if it is a reply.
pub fn reply_result(reply: &Challenge) -> Option<String> {
    let answered = reply.answers()?;
    let score = score(answered);
    Some(match reply.score().cmp(&answered) {
        Ordering::Less => t!(reply_wins, score),
        Ordering::Equal => t!(reply_ties, score),
        Ordering::Greater => t!(reply_loses, score),
    })
}

/// "Unaided · 2 undos".
pub fn help(challenge: &Challenge) -> String {
    let game = Game::from_challenge(challenge);
    text::facts(&[text::aids(&game), &text::undos(&game)])
}
