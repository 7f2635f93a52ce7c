//! The verdict against a plain search that knows only the engine's moves, and takes no shortcut.

use std::collections::HashSet;

use freecell_engine::{Card, Pile, Position, Rules, RunLimit, Suit, Variant};
use freecell_solver::{Mode, Verdict, solve};
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::winning_length;

/// The cards in play, in no order of columns or cells. A pile is a number, with a digit for each card.
pub fn shape(position: &Position) -> [u128; 16] {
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

/// Whether any line wins, and how many positions it took to tell, if the endgame is small enough.
fn search(start: &Position) -> Option<(bool, usize)> {
    let mut seen = HashSet::from([shape(start)]);
    // Most cards home first, which only finds a win sooner.
    let mut open = vec![Vec::new(); 53];
    open[start.cards_home()].push(*start);
    while let Some(position) = open.iter_mut().rev().find_map(Vec::pop) {
        if position.is_won() {
            return Some((true, seen.len()));
        }
        if seen.len() > 8_000 {
            return None;
        }
        for legal in position.legal_moves() {
            let mut next = position;
            next.play(legal).unwrap();
            if seen.insert(shape(&next)) {
                open[next.cards_home()].push(next);
            }
        }
    }
    Some((false, seen.len()))
}

/// Uneven foundations, so that take-backs and unsafe cards both arise.
pub fn endgame(rng: &mut Pcg32) -> Position {
    let home = Suit::ALL.map(|_| rng.random_range(2..=6_u8));
    let mut cards: Vec<Card> =
        Card::DECK.into_iter().filter(|card| card.rank() > home[card.suit() as usize]).collect();
    cards.shuffle(rng);
    let cells = [0, 0, 0, 1, 1, 2][rng.random_range(0..6)];
    let in_cells = cards.split_off(
        cards.len() - usize::from(cells) + rng.random_range(0..=usize::from(cells.min(1))),
    );

    let [clubs, diamonds, hearts, spades] = home;
    let mut text = format!("Founds: C-{clubs} D-{diamonds} H-{hearts} S-{spades}\nFC:");
    text.extend(in_cells.iter().map(|card| format!(" {card}")));
    for column in 0..8 {
        text += "\n:";
        text.extend(cards.iter().skip(column).step_by(8).map(|card| format!(" {card}")));
    }
    let limit = if rng.random() { RunLimit::Doubling } else { RunLimit::Linear };
    Position::parse(&text, Rules::new(limit, cells).unwrap()).unwrap()
}

/// How many were won, lost, lost after a search, and won by a take-back.
fn compare_endgames(seeds: std::ops::Range<u64>) -> [usize; 4] {
    let (mut won, mut lost, mut lost_after_a_search, mut won_by_take_back) = (0, 0, 0, 0);
    for seed in seeds {
        let position = endgame(&mut Pcg32::new(seed, 4));
        let Some((is_winnable, positions)) = search(&position) else { continue };
        let verdict = solve(&position, Mode::Fast, 1_000_000).verdict;
        if let (true, Verdict::Winnable(line)) = (is_winnable, &verdict) {
            winning_length(&position, &verdict);
            won += 1;
            won_by_take_back +=
                usize::from(line.iter().any(|step| matches!(step.from(), Pile::Home(_))));
        } else {
            assert_eq!((is_winnable, verdict), (false, Verdict::Unwinnable), "{position:?}");
            lost += 1;
            lost_after_a_search += usize::from(positions > 100);
        }
    }
    [won, lost, lost_after_a_search, won_by_take_back]
}

#[test]
fn verdicts_on_small_endgames_equal_an_exhaustive_search() {
    let coverage @ [won, lost, lost_after_a_search, _] = compare_endgames(0..250);
    assert!(won > 40 && lost > 40 && lost_after_a_search > 3, "{coverage:?}");
}

#[test]
#[ignore = "slow: scripts/test --all"]
fn verdicts_on_many_small_endgames_equal_an_exhaustive_search() {
    let coverage @ [won, lost, lost_after_a_search, won_by_take_back] = compare_endgames(0..1_500);
    assert!(
        won > 300 && lost > 300 && lost_after_a_search > 50 && won_by_take_back > 5,
        "{coverage:?}"
    );
}

/// With full cells, and fewer columns where there are many cells, so that losses are common and small.
/// The engine refuses a few, whose columns are too long.
fn endgame_of(variant: Variant, rng: &mut Pcg32) -> Option<Position> {
    let rules = Rules::of(variant);
    let rules = rules.with_cells(rng.random_range(1..=3)).unwrap_or(rules);
    let home = Suit::ALL.map(|_| rng.random_range(1..=4_u8));
    let mut cards: Vec<Card> =
        Card::DECK.into_iter().filter(|card| card.rank() > home[card.suit() as usize]).collect();
    cards.shuffle(rng);
    let [clubs, diamonds, hearts, spades] =
        home.map(|rank| ["A", "2", "3", "4"][usize::from(rank) - 1]);
    let mut text = format!("Founds: C-{clubs} D-{diamonds} H-{hearts} S-{spades}\nFC:");
    let in_cells = usize::from(rules.cells() - u8::from(rng.random_bool(0.25)));
    text.extend(cards.drain(..in_cells).map(|card| format!(" {card}")));
    // With many cells, few are lost unless the next cards for home lie deep.
    if rules.cells() >= 4 {
        cards.sort_by_key(|card| card.rank() > home[card.suit() as usize] + 1);
    }
    let columns = usize::from(variant.columns() - rng.random_range(0..=variant.cells() / 2));
    for column in 0..columns {
        text += "\n:";
        text.extend(cards.iter().skip(column).step_by(columns).map(|card| format!(" {card}")));
    }
    Position::parse(&text, rules).ok()
}

#[test]
fn verdicts_in_the_other_games_equal_an_exhaustive_search() {
    for &variant in &Variant::ALL[1..] {
        let (mut won, mut lost, mut lost_after_a_search) = (0, 0, 0);
        for seed in 0..4_000 {
            let Some(position) = endgame_of(variant, &mut Pcg32::new(seed, 5)) else { continue };
            let verdict = solve(&position, Mode::Fast, 1_000_000).verdict;
            // The engine's replay proves a win, so only the rest need the search.
            if matches!(verdict, Verdict::Winnable(_)) {
                winning_length(&position, &verdict);
                won += 1;
            } else if let Some((is_winnable, positions)) = search(&position) {
                assert_eq!((is_winnable, verdict), (false, Verdict::Unwinnable), "{position:?}");
                lost += 1;
                lost_after_a_search += usize::from(positions > 100);
            }
            if lost_after_a_search > 30 {
                break;
            }
        }
        let coverage = (variant, won, lost, lost_after_a_search);
        assert!(won > 30 && lost > 30 && lost_after_a_search > 30, "{coverage:?}");
    }
}
