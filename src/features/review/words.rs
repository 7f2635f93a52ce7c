//! What the review says of a moment, and of the whole game.

use freecell_app::Play;
use freecell_coach::{Outlook, Reachable, Review};

use crate::platform::intl;
use crate::text::{coach, facts, t};

/// Small detours that are no more moves apart make one stretch.
const STRETCH_GAP: usize = 3;
const STRETCHES_NAMED: usize = 4;

pub fn caption(play: &Play, moment: usize) -> Vec<String> {
    let Some(findings) = play.coach() else { return Vec::new() };
    let (game, review) = (play.game(), findings.review());
    let outlook = match review.moments.get(moment).map(|moment| moment.outlook) {
        Some(Outlook::WinsIn(0)) => t!(result_won).into(),
        Some(Outlook::WinsIn(moves)) => t!(outlook_wins_in, moves),
        Some(Outlook::Lost) => t!(outlook_lost).into(),
        Some(Outlook::Unknown) => t!(outlook_unknown).into(),
        None => String::new(),
    };
    let Some(&played) = game.moves().get(moment) else {
        return vec![facts(&[t!(after_last_move), &outlook])];
    };
    let position = game.position_after(moment);
    let played = coach::move_words(&position, played);
    let mut sentences = vec![
        facts(&[&t!(before_move, number = moment + 1, moves = game.moves().len()), &outlook]),
        match review.detour(moment) {
            _ if review.loses(moment) => t!(played_and_lost, played),
            0 => t!(played, played),
            moves => t!(played_detour, played, moves),
        },
    ];
    if let Some(left) = review.left_after_loss(moment) {
        sentences.push(what_was_left(left));
    }
    if tells_better_move(review, moment)
        && let Some(win) = review.better_move(moment)
    {
        sentences.push(t!(better, hint = coach::hint(&position, win.hint)));
    }
    let small = review.small_detours();
    if small.len() > 1 && small.contains(&moment) {
        sentences.push(small_detours(review));
    }
    sentences
}

/// At a mark it is for the player to find.
pub fn tells_better_move(review: &Review, moment: usize) -> bool {
    !review.key_moments().contains(&moment)
}

fn what_was_left(Reachable { positions, never_home }: &Reachable) -> String {
    let cards: Vec<String> = never_home.iter().map(|card| card.label()).collect();
    match (positions, cards.len()) {
        (1, _) => t!(left_no_move).into(),
        (_, 0) => String::new(),
        _ => t!(never_home, cards = intl::list(&cards)),
    }
}

fn added_by(review: &Review, moments: &[usize]) -> usize {
    moments.iter().map(|&moment| review.detour(moment)).sum()
}

pub fn unmarked(review: &Review) -> String {
    let moves = added_by(review, &review.small_detours());
    t!(small_detours_mark, moves)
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
    let places = intl::list(&Vec::from_iter(stretches.iter().map(name)));
    let moves = added_by(review, &small);
    if has_more {
        t!(small_detours_above_all, moves, places)
    } else {
        t!(small_detours, moves, places)
    }
}

pub fn summary(play: &Play) -> String {
    let Some(findings) = play.coach() else { return String::new() };
    let (review, moves) = (findings.review(), play.game().moves().len());
    match findings.par().flatten() {
        _ if !review.is_complete && !play.is_coach_available() => t!(coach_is_unavailable).into(),
        _ if !review.is_complete => {
            t!(
                reviewing,
                percent = intl::percent((review.moments.len() * 100 / (moves + 1)) as u64)
            )
        }
        Some(par) if review.key_moments().is_empty() && review.small_detours().is_empty() => {
            t!(no_detours, par)
        }
        Some(par) => t!(review_par, par),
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
        let moment =
            |played| Moment { outlook: Outlook::WinsIn(to_win(played)), win: None, left: None };
        Review { moments: (0..=80).map(moment).collect(), is_complete: true }
    }

    #[test]
    fn small_detours_are_added_up_and_placed() {
        let told = |moves: &[usize]| small_detours(&review_wasting(moves));
        assert_eq!(
            told(&[3, 4, 5, 7, 20, 31]),
            "Small slips cost 6 extra moves, at moves 3–7, 20, 31."
        );
        assert_eq!(
            told(&[1, 10, 20, 30, 40, 41, 50, 52]),
            "Small slips cost 8 extra moves, above all at moves 1, 10, 40–41, 50–52."
        );
    }

    #[test]
    fn a_loss_is_told_by_what_was_left() {
        let never_home = ["AC", "2H"].map(|name| Card::parse(name).unwrap()).to_vec();
        assert_eq!(
            what_was_left(&Reachable { positions: 12_345, never_home }),
            "After it, A♣, 2♥ could never go home."
        );
    }
}
