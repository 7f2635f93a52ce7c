//! From a path of packed positions to moves that the engine has accepted.

use freecell_engine::{Move, Pile, Position};

use crate::packed::cards::{self, SUITS};
use crate::packed::{CELL, HOME, Key, Layout, Scope, Start, Step};

/// The steps between the positions of a path, which starts after the first autoplay. Nodes hold
/// no steps, which keeps them to 32 bytes, so each is found again here.
pub fn steps_along<const N: usize>(path: &[Key], start: &Start<N>, scope: Scope) -> Vec<Step> {
    let mut layout = Layout::root(start, scope);
    let mut choices = Vec::with_capacity(64);
    let steps = path[1..].iter().map(|key| {
        layout.list_steps(start, scope, &mut choices);
        let (step, next) = (choices.iter())
            .map(|&step| (step, layout.after(step, start, scope.autoplay(), |_| {})))
            .filter(|(_, next)| next.key == *key)
            .min_by_key(|(step, _)| step.cost())
            .expect("each position of a path follows from the one before");
        layout = next;
        step
    });
    steps.collect()
}

/// The single moves of winning steps, with those of the autoplay between them.
pub fn moves<const N: usize>(
    steps: &[Step],
    position: &Position,
    start: &Start<N>,
    scope: Scope,
) -> Vec<Move> {
    let mut position = *position;
    let mut line = Vec::with_capacity(2 * steps.len() + 52);
    let mut play = |step| line.push(play_in_engine(&mut position, step));
    let mut layout = Layout::at_start(start);
    layout.autoplay(start, scope.autoplay(), &mut play);
    for &step in steps {
        layout = layout.after(step, start, scope.autoplay(), &mut play);
    }
    assert!(position.is_won(), "a line must win");
    line
}

pub fn play_in_engine(position: &mut Position, step: Step) -> Move {
    let card = step.card();
    let is_card = |other: &freecell_engine::Card| cards::from_engine(*other) == card;
    let cell_where = |fits: &dyn Fn(Option<&freecell_engine::Card>) -> bool| {
        Pile::Cell((0..8).find(|&cell| fits(position.cards(Pile::Cell(cell)).first())).unwrap_or(0))
    };
    let from = match step.from {
        HOME => Pile::Home(SUITS[card % 4]),
        CELL => cell_where(&|occupant| occupant.is_some_and(is_card)),
        column => Pile::Column(column),
    };
    let to = match step.to {
        HOME => Pile::Home(SUITS[card % 4]),
        CELL => cell_where(&|occupant| occupant.is_none()),
        column => Pile::Column(column),
    };
    let count = position.cards(from).iter().rev().take_while(|other| !is_card(other)).count() + 1;
    position
        .move_cards(from, to, count)
        .expect("the solver makes only moves that the engine allows")
}
