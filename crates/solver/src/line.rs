//! From a path of packed positions to moves that the engine has accepted.

use freecell_engine::{Move, Pile, Position};

use crate::packed::cards::{self, SUITS};
use crate::packed::{CELL, HOME, Key, Scope, Start, Step};

/// `path` starts at the first position after its autoplay, and ends in a win.
pub fn along(path: &[Key], position: &Position, start: &Start, scope: Scope) -> Vec<Move> {
    let autoplay = scope.autoplay();
    let mut position = *position;
    let mut line = Vec::with_capacity(path.len() + 52);
    let mut play = |step| line.push(play_in_engine(&mut position, step));

    let mut layout = start.layout;
    let mut steps = Vec::with_capacity(64);
    layout.autoplay(start, autoplay, &mut play);
    // Nodes hold no moves, which keeps them to 32 bytes, so each is found again here.
    for key in &path[1..] {
        layout.list_steps(start, scope, &mut steps);
        let changed = key.differences(&layout.key);
        let step = *(steps.iter().filter(|step| changed & cards::only(step.card()) != 0))
            .find(|&&step| layout.after(step, start, autoplay, |_| {}).key == *key)
            .expect("each position of a path follows from the one before");
        layout = layout.after(step, start, autoplay, &mut play);
    }
    assert!(position.is_won(), "a line must win");
    line
}

pub fn play_in_engine(position: &mut Position, step: Step) -> Move {
    let card = step.card();
    let is_card = |other: &freecell_engine::Card| cards::from_engine(*other) == card;
    let cell_where = |fits: &dyn Fn(Option<&freecell_engine::Card>) -> bool| {
        Pile::Cell((0..4).find(|&cell| fits(position.cards(Pile::Cell(cell)).first())).unwrap_or(0))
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
    (position.check(from, to, count).and_then(|checked| position.play(checked)))
        .expect("the solver makes only moves that the engine allows")
}
