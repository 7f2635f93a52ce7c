//! Finds a losing move's reason: the first thing that it takes away from a short win.

use freecell_engine::{Card, Game, Move, Pile, Position};
use freecell_solver::{Mode, Verdict};

use super::card_line::CardLine;
use super::slices::search;
use crate::{Cause, Reason};

/// For a game whose last move has lost.
pub async fn reason(game: &Game) -> Option<Reason> {
    let (&played, before) = game.moves().split_last()?;
    let position = game.position_after(before.len());
    let Verdict::Winnable(win) = search(&position, Mode::SHORT).await else { return None };
    let card = position.lead(played)?;
    let cause = match played.to() {
        Pile::Home(_) => Cause::WentHome(first_put_on(card, &position, &win)?),
        Pile::Cell(_) => of_cell(card, &position, game.position(), &win)?,
        column if position.cards(column).is_empty() => {
            let blocked = CardLine::new(&position, &win).first_blocked(game.position())?;
            Cause::EmptyColumn(dug_out_from(blocked, card, &position, &win)?)
        }
        column => of_covering(column, &position, &win)?,
    };
    (cause.needed() != Some(card)).then_some(Reason { card, cause })
}

fn of_cell(card: Card, before: &Position, after: &Position, win: &[Move]) -> Option<Cause> {
    let blocked = CardLine::new(before, win).first_blocked(after)?;
    let (position, next) = steps(before, win).nth(blocked)?;
    let is_cell = |pile: &Pile| matches!(pile, Pile::Cell(_));
    let are_cells_full = after.piles().filter(is_cell).all(|cell| !after.cards(cell).is_empty());
    let can_leave = after.legal_moves().into_iter().any(|next| after.lead(next) == Some(card));
    if builds_on(card, &position, next) {
        position.lead(next).map(Cause::LeftColumn)
    } else if are_cells_full && !can_leave {
        Some(Cause::LastCell)
    } else {
        dug_out_from(blocked, card, before, win).map(Cause::Cell)
    }
}

/// By what the win first does with the column.
fn of_covering(column: Pile, start: &Position, win: &[Move]) -> Option<Cause> {
    steps(start, win).find_map(|(position, next)| {
        let left = position.cards(column);
        if next.from() == column && matches!(next.to(), Pile::Home(_)) {
            left.last().copied().map(Cause::Buried)
        } else if next.to() != column {
            None
        } else if left == start.cards(column) {
            position.lead(next).map(Cause::TookPlace)
        } else {
            Some(left.last().map_or(Cause::BlockedColumn, |&top| Cause::Buried(top)))
        }
    })
}

/// Of the cards that are covered at this step of the win, the first that it brings home.
fn dug_out_from(step: usize, moved: Card, start: &Position, win: &[Move]) -> Option<Card> {
    let (then, _) = steps(start, win).nth(step)?;
    let is_covered = |card| {
        let (pile, index) = then.find(card);
        matches!(pile, Pile::Column(_)) && index + 1 < then.cards(pile).len()
    };
    let home = steps(start, win).skip(step).filter(|(_, next)| matches!(next.to(), Pile::Home(_)));
    home.filter_map(|(position, next)| position.lead(next))
        .find(|&card| card != moved && is_covered(card))
}

fn first_put_on(base: Card, start: &Position, win: &[Move]) -> Option<Card> {
    let (position, next) = steps(start, win).find(|(at, next)| builds_on(base, at, *next))?;
    position.lead(next)
}

fn builds_on(base: Card, position: &Position, next: Move) -> bool {
    matches!(next.to(), Pile::Column(_)) && position.cards(next.to()).last() == Some(&base)
}

/// Each move of a line, with the position before it.
fn steps(start: &Position, line: &[Move]) -> impl Iterator<Item = (Position, Move)> {
    line.iter().scan(*start, |position, &next| {
        let before = *position;
        position.play(next).ok()?;
        Some((before, next))
    })
}
