//! Every claim of every reason is checked against the engine and the solver.

use std::collections::BTreeMap;

use freecell_coach::{Cause, Reason};
use freecell_engine::{Card, Game, Move, Pile, Position, Refusal, Variant};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};

use crate::erring_player::{losing_moves, verdict};
use crate::{BEFORE_A_BLUNDER, LIGHT, Table};

fn reason(position: &Position, played: Move) -> Option<Reason> {
    let mut table = Table::of(Game::from_position(*position));
    table.coach.explain(position, played);
    table.settle(&LIGHT);
    table.coach.reason(position, played).unwrap()
}

/// Each move of the solver's short win, with the position before it.
fn short_win(start: &Position) -> Vec<(Position, Move)> {
    let Verdict::Winnable(line) = solve(start, Mode::SHORT, DEFAULT_BUDGET).verdict else {
        panic!("it could be won before the move")
    };
    let mut position = *start;
    let steps = line.into_iter().map(|next| (position, position.play(next).unwrap())).collect();
    assert!(position.is_won());
    steps
}

fn empty(position: &Position, is_kind: fn(&Pile) -> bool) -> usize {
    position.piles().filter(is_kind).filter(|&pile| position.cards(pile).is_empty()).count()
}

fn is_cell(pile: &Pile) -> bool {
    matches!(pile, Pile::Cell(_))
}

fn is_column(pile: &Pile) -> bool {
    matches!(pile, Pile::Column(_))
}

/// Whether the move takes the last empty place of a kind, or is a run, which passes through them.
fn needs_room(position: &Position, next: Move, is_kind: fn(&Pile) -> bool) -> bool {
    let room = empty(position, is_kind);
    let takes_one = is_kind(&next.to()) && position.cards(next.to()).is_empty();
    (takes_one && room == 1) || (next.count() > 1 && room > 0)
}

fn check(before: &Position, played: Move, Reason { card, cause }: Reason) {
    let mut after = *before;
    after.play(played).unwrap();
    assert_eq!(verdict(&after), Verdict::Unwinnable);
    assert_eq!(before.lead(played), Some(card));
    let (win, target) = (short_win(before), played.to());
    let goes_on = |needed: Card, base: Card| {
        win.iter().any(|(at, next)| {
            at.lead(*next) == Some(needed)
                && is_column(&next.to())
                && at.cards(next.to()).last() == Some(&base)
        })
    };
    let needs_room_while_covered = |needed: Card, is_kind| {
        win.iter().any(|(at, next)| {
            let (pile, _) = at.find(needed);
            needs_room(at, *next, is_kind)
                && is_column(&pile)
                && at.cards(pile).last() != Some(&needed)
        })
    };
    // Until something else goes on the column.
    let dug_to = || {
        let untouched = win.iter().position(|(_, next)| next.to() == target);
        untouched.map_or(0, |index| win[index].0.cards(target).len())
    };
    let is_true = match cause {
        Cause::LastCell => {
            let way_out = after.put_anywhere(after.pick_up(target, 0).unwrap());
            is_cell(&target)
                && empty(&after, is_cell) == 0
                && way_out == Err(Refusal::NowhereToGo(card))
                && win.iter().any(|(at, next)| needs_room(at, *next, is_cell))
        }
        Cause::Cell(needed) => is_cell(&target) && needs_room_while_covered(needed, is_cell),
        Cause::LeftColumn(needed) => is_cell(&target) && goes_on(needed, card),
        Cause::WentHome(needed) => matches!(target, Pile::Home(_)) && goes_on(needed, card),
        Cause::EmptyColumn(needed) => {
            is_column(&target)
                && before.cards(target).is_empty()
                && needs_room_while_covered(needed, is_column)
        }
        Cause::Buried(needed) => {
            before.find(needed).0 == target && dug_to() <= before.find(needed).1 + 1
        }
        Cause::BlockedColumn => !before.cards(target).is_empty() && dug_to() == 0,
        Cause::TookPlace(needed) => goes_on(needed, *before.cards(target).last().unwrap()),
    };
    assert!(is_true, "{cause:?} is not true of {played} in\n{before}");
}

/// Returns how many get no reason.
fn explain_losses(variant: Variant, games: usize) -> usize {
    let mut causes: BTreeMap<Option<String>, usize> = BTreeMap::new();
    let kind = |reason: Reason| format!("{:?}", reason.cause).split('(').next().unwrap().to_owned();
    for (position, played) in losing_moves(variant).take(games) {
        let reason = reason(&position, played);
        if let Some(reason) = reason {
            check(&position, played, reason);
        }
        *causes.entry(reason.map(kind)).or_default() += 1;
    }
    println!("Of {games} lost games of {variant:?}: {causes:?}");
    causes.get(&None).copied().unwrap_or(0)
}

#[test]
fn a_loss_is_told_by_its_cause() {
    let position = *Table::new(BEFORE_A_BLUNDER).game.position();
    let [card, needed] = ["7H", "7D"].map(|name| Card::parse(name).unwrap());
    let expected = Reason { card, cause: Cause::TookPlace(needed) };
    assert_eq!(reason(&position, position.parse_move("68").unwrap()), Some(expected));
}

#[test]
fn the_reasons_of_some_losses_in_each_game_are_true() {
    let unexplained: usize =
        Variant::ALL.into_iter().map(|variant| explain_losses(variant, 6)).sum();
    assert!(unexplained <= 3, "{unexplained}");
}

#[test]
#[ignore = "slow"]
fn nine_in_ten_of_1_000_losses_of_freecell_get_a_true_reason() {
    assert!(explain_losses(Variant::FreeCell, 1000) <= 100);
}

#[test]
#[ignore = "slow"]
fn nine_in_ten_of_200_losses_of_each_other_game_get_a_true_reason() {
    for variant in Variant::ALL.into_iter().skip(1) {
        assert!(explain_losses(variant, 200) <= 20, "{variant:?}");
    }
}
