//! The positions of a deal's game, and the goals in them that make a puzzle with a point.

use std::collections::HashSet;

use freecell_engine::{Card, Deal, Game, Move, Pile, Position, Rules, Suit};

use crate::puzzles::record;
use crate::{Goal, Mode, Verdict, fewest_moves, solve};

/// The page repeats the search for a hint, on its own thread.
const BUDGET: usize = 30_000;
/// Cards for home make puzzles so often that one position in this many is enough.
const STRIDE: u64 = 32;
const MOST_FIRST_MOVES: usize = 2;
/// A line may have this many moves that [`Goal::forced_moves`] does not foresee.
const MOST_PREPARATIONS: usize = 6;

pub struct Candidate {
    pub deal: u64,
    pub goal: Goal,
    pub length: usize,
    /// The moves that do not take the goal head on.
    pub preparations: usize,
    pub first_moves: usize,
    /// The steps of the solution at which a move that seems to make progress fails.
    pub traps: usize,
    /// The steps at which there is one move that works.
    pub only_moves: usize,
    /// How many the search stored.
    pub positions: usize,
    pub record: Vec<u8>,
}

/// The solver's quick line fills cells and builds runs much as a person does.
pub fn of_deal(number: u64) -> Vec<Candidate> {
    let deal = Deal::numbered(number).expect("the range has only deals");
    let mut game = Game::from_deal(deal, Rules::default());
    let Verdict::Winnable(line) = solve(game.start(), Mode::Fast, 100_000).verdict else {
        return Vec::new();
    };
    let mut found = Vec::new();
    let mut last_ending = *game.start();
    for next in line {
        // A card that is only waiting to be sent home would be a distraction.
        if !game.moves().is_empty() && !game.clone().send_home() {
            let turn = game.moves().len() as u64 + number;
            let cards = cards_for_home(game.position()).filter(|_| turn.is_multiple_of(STRIDE));
            let goals = cards.map(Goal::Home).chain([Goal::EmptyColumn]);
            found.extend(goals.filter_map(|goal| candidate(&game, goal)));
        }
        let ending = with_all_sent_home(&game);
        if *ending.position() != last_ending
            && let Some(win) = candidate(&ending, Goal::Win)
        {
            found.push(win);
        }
        last_ending = *ending.position();
        game.play(next, false).expect("the solver's line is legal");
    }
    found
}

/// The first and second card that each foundation needs.
fn cards_for_home(position: &Position) -> impl Iterator<Item = Card> {
    let wanted = |suit: Suit| {
        let cards = Card::DECK.into_iter().filter(move |card| card.suit() == suit);
        cards.skip(position.cards(Pile::Home(suit)).len()).take(2)
    };
    Suit::ALL.into_iter().flat_map(wanted)
}

/// A player in a hurry leaves the endings that are worth a puzzle.
fn with_all_sent_home(game: &Game) -> Game {
    let mut game = game.clone();
    while let Some(home) = game.position().legal_moves().into_iter().find(is_to_home) {
        game.play(home, false).expect("it is legal");
    }
    game
}

fn candidate(game: &Game, goal: Goal) -> Option<Candidate> {
    let (position, forced) = (game.position(), goal.forced_moves(game.position()));
    let mut limits = forced..=longest(goal).min(forced + MOST_PREPARATIONS);
    let (solution, positions) = loop {
        let fewest = fewest_moves(position, goal, limits.next()?, BUDGET)?;
        if let Some(line) = fewest.line {
            break (line, fewest.positions);
        }
    };
    let length = solution.len();
    let last_source = solution.last()?.from();
    let preparations = match goal {
        Goal::Home(_) => length - forced,
        Goal::EmptyColumn => solution.iter().filter(|next| next.from() != last_source).count(),
        Goal::Win => solution.iter().filter(|next| !is_to_home(next)).count(),
    };
    if length < 2
        || preparations < least_preparations(goal, length)
        || can_be_parked(position, goal, length, &mut HashSet::new())
    {
        return None;
    }

    let first = Choice::at(position, goal, length)?;
    if first.working > MOST_FIRST_MOVES || first.all < 4 * first.working {
        return None;
    }
    let mut end = *position;
    let mut traps = 0;
    let mut only_moves = 0;
    for (left, &next) in (1..=length).rev().zip(&solution) {
        let choice = Choice::at(&end, goal, left)?;
        traps += usize::from(choice.has_trap);
        only_moves += usize::from(choice.working == 1);
        end.play(next).ok()?;
    }
    if !matches!(solve(&end, Mode::Fast, 100_000).verdict, Verdict::Winnable(_)) {
        return None;
    }
    Some(Candidate {
        deal: game.deal()?.number()?,
        goal,
        length,
        preparations,
        first_moves: first.working,
        traps,
        only_moves,
        positions,
        record: record::write(game.deal()?, game.moves(), goal, &solution)?,
    })
}

/// A longer search for a column is only a search through all eight.
fn longest(goal: Goal) -> usize {
    if goal == Goal::EmptyColumn { 8 } else { 16 }
}

/// Choosing the column is already a task, and a win by one move and then cards home is none.
fn least_preparations(goal: Goal, length: usize) -> usize {
    match (goal, length) {
        (Goal::Win, _) | (Goal::Home(_), 6..=8) | (Goal::EmptyColumn, 7..) => 2,
        (_, ..=2) | (Goal::EmptyColumn, 3) => 0,
        (Goal::Home(_), 9..) => 3,
        _ => 1,
    }
}

/// The moves of one position, with so many left to reach the goal.
struct Choice {
    all: usize,
    working: usize,
    has_trap: bool,
}

impl Choice {
    fn at(position: &Position, goal: Goal, left: usize) -> Option<Choice> {
        let mut choice = Choice { all: 0, working: 0, has_trap: false };
        let forced = goal.forced_moves(position);
        for (next, after) in distinct_moves(position) {
            let works = fewest_moves(&after, goal, left - 1, BUDGET)?.line.is_some();
            // Hardly anyone would try a take-back first.
            choice.all += usize::from(works || !matches!(next.from(), Pile::Home(_)));
            choice.working += usize::from(works);
            choice.has_trap |= !works && goal.forced_moves(&after) < forced;
        }
        Some(choice)
    }
}

/// Whether moves from columns to cells, and moves home, are enough.
fn can_be_parked(
    position: &Position,
    goal: Goal,
    left: usize,
    tried: &mut HashSet<String>,
) -> bool {
    let parks = |next: &Move| matches!((next.from(), next.to()), (Pile::Column(_), Pile::Cell(_)));
    let is_open = goal.forced_moves(position) <= left && tried.insert(format!("{left}{position}"));
    goal.is_reached(position)
        || is_open
            && distinct_moves(position).any(|(next, after)| {
                (parks(&next) || is_to_home(&next)) && can_be_parked(&after, goal, left - 1, tried)
            })
}

/// Without those that differ only in which empty cell or column they take, or that change nothing.
fn distinct_moves(position: &Position) -> impl Iterator<Item = (Move, Position)> {
    let is_distinct = |next: &Move| {
        let (from, to) = (next.from(), next.to());
        let is_like_target = |pile| std::mem::discriminant(&pile) == std::mem::discriminant(&to);
        let mut empty = position.piles().filter(|&pile| position.cards(pile).is_empty());
        let only_shifts = is_like_target(from) && next.count() == position.cards(from).len();
        is_to_home(next)
            || !position.cards(to).is_empty()
            || empty.find(|&pile| is_like_target(pile)) == Some(to) && !only_shifts
    };
    position.legal_moves().into_iter().filter(is_distinct).map(|next| {
        let mut after = *position;
        after.play(next).expect("it is legal");
        (next, after)
    })
}

fn is_to_home(next: &Move) -> bool {
    matches!(next.to(), Pile::Home(_))
}
