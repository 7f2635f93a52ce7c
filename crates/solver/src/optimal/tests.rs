//! The proof alone, with no beam to find the line for it, against a search that knows only the
//! engine's moves and takes no shortcut.

use std::collections::HashSet;

use freecell_engine::{Card, Pile, Position, Rules, RunLimit, Suit, Variant};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::proof::{Proof, RoundEnd, SCOPE};
use crate::packed::{ANY_GAME, Start};
use crate::{Mode, Verdict, line, solve};

const LARGEST_PLAIN_SEARCH: usize = 20_000;

/// The same for any order of the columns and cells. A pile is a number, with a digit for each card.
fn shape(position: &Position) -> [u128; 16] {
    let mut piles = [0; 16];
    let in_play = position.piles().filter(|pile| !matches!(pile, Pile::Home(_)));
    for (number, pile) in piles.iter_mut().zip(in_play) {
        let kind = if matches!(pile, Pile::Cell(_)) { 2 } else { 1 };
        let cards = position.cards(pile).iter();
        *number = cards.fold(kind, |number, card| number * 64 + card.index() as u128);
    }
    piles.sort_unstable();
    piles
}

/// Each card must go home, and first leave any column where it lies over a lower one of its suit.
/// A move clears one such run at most.
fn moves_needed(position: &Position) -> usize {
    let by_suit = position.rules().variant().builds_by_suit();
    let fits = |card: &Card, on: &Card| {
        let is_kin = card.suit() == on.suit();
        let differs = card.suit().is_red() != on.suit().is_red();
        card.rank() + 1 == on.rank() && if by_suit { is_kin } else { differs }
    };
    let mut needed = 52 - position.cards_home();
    for pile in position.piles().filter(|pile| matches!(pile, Pile::Column(_))) {
        let mut beneath: Vec<Card> = Vec::new();
        for run in position.cards(pile).chunk_by(|on, card| fits(card, on)) {
            let blocks = |card: &Card| {
                beneath.iter().any(|low| low.suit() == card.suit() && low.rank() < card.rank())
            };
            needed += usize::from(run.iter().any(blocks));
            beneath.extend(run);
        }
    }
    needed
}

/// The length of the shortest win, if there is one and the endgame is small enough.
fn plain_search(start: &Position) -> Option<usize> {
    let mut expanded = HashSet::new();
    let mut by_total = vec![Vec::new(); 200];
    by_total[moves_needed(start)].push((*start, 0));
    while let Some((position, moves)) = by_total.iter_mut().find_map(Vec::pop) {
        if position.is_won() {
            return Some(moves);
        }
        if expanded.len() > LARGEST_PLAIN_SEARCH {
            break;
        }
        if expanded.insert(shape(&position)) {
            for legal in position.legal_moves() {
                let mut next = position;
                next.play(legal).unwrap();
                by_total[moves + 1 + moves_needed(&next)].push((next, moves + 1));
            }
        }
    }
    None
}

/// Uneven foundations and little room, so that take-backs and detours both arise.
fn endgame(variant: Variant, limit: RunLimit, rng: &mut Pcg32) -> Option<Position> {
    let rules = Rules::of(variant).with_run_limit(limit);
    let rules = rules.with_cells([0, 0, 1, 1, 2, 3][rng.random_range(0..6)]).unwrap_or(rules);
    let lowest = rng.random_range(3..=6_u8);
    let home = Suit::ALL.map(|_| rng.random_range(lowest..=8));
    let mut cards: Vec<Card> =
        Card::DECK.into_iter().filter(|card| card.rank() > home[card.suit() as usize]).collect();
    cards.shuffle(rng);
    let [clubs, diamonds, hearts, spades] = home;
    let mut text = format!("Founds: C-{clubs} D-{diamonds} H-{hearts} S-{spades}\nFC:");
    let in_cells = rules.cells().saturating_sub(rng.random_range(0..=2));
    text.extend(cards.drain(..usize::from(in_cells)).map(|card| format!(" {card}")));
    let columns = usize::from(variant.columns() - rng.random_range(0..=2));
    for column in 0..columns {
        text += "\n:";
        text.extend(cards.iter().skip(column).step_by(columns).map(|card| format!(" {card}")));
    }
    Position::parse(&text, rules).ok()
}

/// How many were compared, how many of those needed several rounds, and how many a take-back.
fn compare_endgames(variant: Variant, limit: RunLimit, endgames: u64) -> [usize; 3] {
    let [mut compared, mut several_rounds, mut take_backs] = [0; 3];
    for seed in 0..endgames {
        let Some(position) = endgame(variant, limit, &mut Pcg32::new(seed, 6)) else { continue };
        if solve(&position, Mode::Fast, 100_000).verdict == Verdict::Unwinnable {
            continue;
        }
        let Some(fewest) = plain_search(&position) else { continue };
        let start = Start::<ANY_GAME>::new(&position);
        let mut proof = Proof::new(&start, 1_000_000);
        let first_bound = proof.bound();
        let steps = loop {
            match proof.run(&start, usize::MAX) {
                Some(RoundEnd::Won(steps)) => break steps,
                Some(RoundEnd::RuledOut) => {}
                _ => panic!("no win in {position:?}"),
            }
        };
        let line = line::moves(&steps, &position, &start, SCOPE);
        let bound = proof.bound() + 52 - position.cards_home();
        assert_eq!((line.len(), bound), (fewest, fewest), "{position:?}");
        compared += 1;
        several_rounds += usize::from(proof.bound() > first_bound);
        take_backs += usize::from(line.iter().any(|step| matches!(step.from(), Pile::Home(_))));
    }
    [compared, several_rounds, take_backs]
}

#[test]
fn the_shortest_win_of_an_endgame_equals_a_plain_search() {
    for variant in Variant::ALL {
        for limit in [RunLimit::Doubling, RunLimit::Linear] {
            let coverage @ [compared, ..] = compare_endgames(variant, limit, 20);
            assert!(compared > 3, "{variant:?} {coverage:?}");
        }
    }
}

fn compare_many_endgames(limit: RunLimit) {
    for variant in Variant::ALL {
        let endgames = if variant == Variant::FreeCell { 1_500 } else { 200 };
        let coverage @ [compared, several_rounds, take_backs] =
            compare_endgames(variant, limit, endgames);
        println!("{variant:?}, {limit:?}: {coverage:?}");
        assert!(compared > endgames as usize / 3);
        assert!(variant != Variant::FreeCell || several_rounds > 300 && take_backs > 2);
    }
}

#[test]
#[ignore = "slow: scripts/test --all"]
fn the_shortest_wins_of_many_endgames_equal_a_plain_search_under_the_doubling_limit() {
    compare_many_endgames(RunLimit::Doubling);
}

#[test]
#[ignore = "slow: scripts/test --all"]
fn the_shortest_wins_of_many_endgames_equal_a_plain_search_under_the_linear_limit() {
    compare_many_endgames(RunLimit::Linear);
}
