//! What the review says of a moment, and of the whole game.

use freecell_app::practice::{ReviewedGame, WrongTurn};
use freecell_coach::{Hint, Light, Outlook, Reachable, Review};

use crate::platform::intl;
use crate::text::{coach, facts, reasons, t};

/// Small detours that are no more moves apart make one stretch.
const STRETCH_GAP: usize = 3;
const STRETCHES_NAMED: usize = 4;

/// One sentence for the whole game.
pub fn summary(reviewed: &ReviewedGame) -> String {
    let ReviewedGame { game, coach: findings, .. } = reviewed;
    let (moves, turns) = (game.moves().len(), reviewed.wrong_turns().len());
    match (findings.light(), findings.losing_moment()) {
        _ if game.position().is_won() && turns == 0 => t!(summary_clean, moves),
        _ if game.position().is_won() => t!(summary_won, turns),
        (_, Some(moment)) => t!(summary_lost, number = moment + 1),
        (Light::Winnable, _) => t!(summary_winnable).into(),
        (light, _) => coach::verdict(light, game.deal().is_some()).into(),
    }
}

pub fn of_turn(reviewed: &ReviewedGame, turn: WrongTurn) -> Vec<String> {
    let played = coach::move_words(&turn.blunder.position, turn.blunder.played);
    let mut sentences = vec![
        match turn.moment {
            Some(moment) => t!(
                before_move,
                number = moment + 1,
                moves = reviewed.game.moves().len().max(moment + 1)
            ),
            None => t!(earlier_try).into(),
        },
        if turn.stands { t!(played_and_lost, played) } else { t!(played_and_undone, played) },
    ];
    match turn.reason {
        Some(Some(reason)) => {
            sentences.extend([reasons::in_full(reason), reasons::advice(reason.cause).into()]);
        }
        _ => sentences.extend(left_after(reviewed, turn).map(what_was_left)),
    }
    sentences
}

/// The plain facts, for a move that has no reason.
pub fn left_after<'a>(reviewed: &ReviewedGame<'a>, turn: WrongTurn) -> Option<&'a Reachable> {
    let moment = turn.moment.filter(|_| turn.stands && turn.reason == Some(None))?;
    reviewed.coach.review().left_after_loss(moment)
}

pub fn of_moment(reviewed: &ReviewedGame, moment: usize) -> Vec<String> {
    let (game, review) = (reviewed.game, reviewed.coach.review());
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
            0 => t!(played, played),
            moves => t!(played_detour, played, moves),
        },
    ];
    if let Some(hint) = told_better_move(review, moment) {
        sentences.push(t!(better, hint = coach::hint(&position, hint)));
    }
    let small = review.small_detours();
    if small.len() > 1 && small.contains(&moment) {
        sentences.push(small_detours(review));
    }
    sentences
}

/// At a big detour it is for the player to find.
pub fn told_better_move(review: &Review, moment: usize) -> Option<Hint> {
    let better = review.better_move(moment)?;
    review.small_detours().contains(&moment).then_some(better.hint)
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

/// How far the coach has come, and then par.
pub fn progress(reviewed: &ReviewedGame) -> String {
    let (review, moves) = (reviewed.coach.review(), reviewed.game.moves().len());
    let percent = (review.moments.len() * 100 / (moves + 1)) as u64;
    match reviewed.coach.par().flatten() {
        _ if !review.is_complete => t!(reviewing, percent = intl::percent(percent)),
        Some(par) if (0..moves).all(|moment| review.detour(moment) == 0) => t!(no_detours, par),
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
