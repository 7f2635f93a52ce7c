//! What the review says of a moment, and of the whole game.

use freecell_coach::{Outlook, Reachable, Review};
use freecell_play::Play;

use crate::wording::{self, coach, count};

/// Small detours that are no more moves apart make one stretch.
const STRETCH_GAP: usize = 3;
const STRETCHES_NAMED: usize = 4;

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
    sentences.extend(findings.left_after_loss(moment).map(|left| what_was_left(&left)));
    let better = findings.better_hint(game, moment).filter(|_| tells_better_move(review, moment));
    sentences.extend(better.map(|hint| format!("Better: {}.", coach::hint(&position, hint))));
    let small = review.small_detours();
    sentences.extend((small.len() > 1 && small.contains(&moment)).then(|| small_detours(review)));
    sentences
}

/// At a mark it is for the player to find.
pub fn tells_better_move(review: &Review, moment: usize) -> bool {
    !review.marks().contains(&moment)
}

fn what_was_left(Reachable { positions, never_home }: &Reachable) -> String {
    let left = match positions {
        1 => "It left no move at all.".to_owned(),
        _ => format!("Play could then reach just {} positions.", wording::thousands(*positions)),
    };
    let cards: Vec<String> = never_home.iter().map(|card| card.label()).collect();
    match cards.len() {
        0 => left,
        _ => format!("{left} {} could never have gone home.", list(&cards)),
    }
}

pub fn added_by(review: &Review, moments: &[usize]) -> usize {
    moments.iter().map(|&moment| review.detour(moment)).sum()
}

/// A fourth large one has no mark either.
pub fn kind_of_unmarked(review: &Review) -> &'static str {
    let has_marked = review.marks().into_iter().any(|mark| review.detour(mark) > 0);
    if has_marked { "Other detours" } else { "Small detours" }
}

/// Names the stretches of the game in which they added most.
fn small_detours(review: &Review) -> String {
    let small = review.small_detours();
    let mut stretches: Vec<_> = small.chunk_by(|last, next| next - last <= STRETCH_GAP).collect();
    let has_more = stretches.len() > STRETCHES_NAMED;
    while stretches.len() > STRETCHES_NAMED {
        let least = (0..stretches.len()).rev().min_by_key(|&at| added_by(review, stretches[at]));
        stretches.remove(least.unwrap_or(0));
    }
    let name = |stretch: &&[usize]| match stretch {
        [first, .., last] => format!("{}–{}", first + 1, last + 1),
        _ => (stretch[0] + 1).to_string(),
    };
    let (added, places) =
        (added_by(review, &small), list(&Vec::from_iter(stretches.iter().map(name))));
    let kind = kind_of_unmarked(review);
    match has_more {
        false => format!("{kind} added {added} moves, at moves {places}."),
        true => format!("{kind} added {added} moves, above all at moves {places}."),
    }
}

fn list(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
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
        Some(par) if review.marks().is_empty() && review.small_detours().is_empty() => {
            format!("No detours. Par\u{a0}{par}")
        }
        Some(par) => format!("Par {par}"),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use freecell_coach::Moment;
    use freecell_engine::Card;

    use super::*;

    fn review_wasting(moves: &[usize]) -> Review {
        let to_win = |played: usize| 90 - played + moves.iter().filter(|&&at| at <= played).count();
        let moment = |played| Moment { outlook: Outlook::WinsIn(to_win(played)), advice: None };
        Review { moments: (0..=80).map(moment).collect(), is_complete: true }
    }

    #[test]
    fn small_detours_are_added_up_and_placed() {
        let told = |moves: &[usize]| small_detours(&review_wasting(moves));
        assert_eq!(
            told(&[3, 4, 5, 7, 20, 31]),
            "Small detours added 6 moves, at moves 3–7, 20 and 31."
        );
        assert_eq!(
            told(&[1, 10, 20, 30, 40, 41, 50, 52]),
            "Small detours added 8 moves, above all at moves 1, 10, 40–41 and 50–52."
        );
    }

    #[test]
    fn a_loss_is_told_by_what_was_left() {
        let never_home = ["AC", "2H"].map(|name| Card::parse(name).unwrap()).to_vec();
        assert_eq!(
            what_was_left(&Reachable { positions: 12_345, never_home }),
            "Play could then reach just 12,345 positions. A♣ and 2♥ could never have gone home."
        );
    }
}
