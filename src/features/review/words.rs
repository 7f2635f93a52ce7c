//! What the review says of a moment, and of the whole game.

use freecell_coach::Outlook;
use freecell_play::Play;

use crate::wording::{coach, count};

pub fn caption(play: &Play, moment: usize) -> Vec<String> {
    let Some(findings) = play.coach() else { return Vec::new() };
    let (game, review) = (play.game(), findings.review());
    let outlook = match review.moments.get(moment).map(|moment| moment.outlook) {
        Some(Outlook::WinsIn(0)) => " · won".to_owned(),
        Some(Outlook::WinsIn(moves)) => format!(" · {} to win", count(moves, "move")),
        Some(Outlook::Lost) => " · no way to win".to_owned(),
        Some(Outlook::Unknown) => " · the coach could not tell".to_owned(),
        None => String::new(),
    };
    let Some(&played) = game.moves().get(moment) else {
        return vec![format!("After the last move{outlook}")];
    };
    let cost = match review.detour(moment) {
        _ if review.loses(moment) => ", which lost the game".to_owned(),
        0 => String::new(),
        detour => format!(", a detour of {}", count(detour, "move")),
    };
    let position = game.position_after(moment);
    let mut sentences = vec![
        format!("Before move {} of {}{outlook}", moment + 1, game.moves().len()),
        format!("Played: {}{cost}.", coach::move_words(&position, played)),
    ];
    let better = findings.better_hint(moment);
    sentences.extend(better.map(|hint| format!("Better: {}.", coach::hint(&position, hint))));
    sentences
}

pub fn summary(play: &Play) -> String {
    let Some(findings) = play.coach() else { return String::new() };
    let (review, moves) = (findings.review(), play.game().moves().len());
    match findings.par().flatten() {
        _ if !review.is_complete && !play.is_coach_available() => {
            "The coach is unavailable.".into()
        }
        _ if !review.is_complete => {
            format!("Reviewing… {}%", review.moments.len() * 100 / (moves + 1))
        }
        Some(par) if review.marks().is_empty() => format!("No big detours. Par\u{a0}{par}"),
        Some(par) => format!("Par {par}"),
        None => String::new(),
    }
}
