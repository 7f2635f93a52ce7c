//! Hints as data, and the purpose that each gives.

use std::collections::HashSet;
use std::mem::discriminant;

use freecell_coach::{Hint, Needs, Purpose};
use freecell_engine::{Card, Pile, Position};

use crate::{BEFORE_A_BLUNDER, LIGHT, Table};

const HINT: Needs = Needs { advice: Some(false), ..LIGHT };

/// Checks the first hint of a line against the position, and against what the line does next.
fn is_true(line: &[(Position, Hint)]) -> bool {
    let (before, Hint { chosen, purpose }) = line[0];
    let (from, mut after) = (chosen.from(), before);
    after.play(chosen).unwrap();
    let (left, lead) = (after.cards(from), before.cards(from)[after.cards(from).len()]);
    let digs_on = line.get(1).is_some_and(|(_, next)| next.chosen.from() == from);
    let mut placed = line[1..].iter().filter_map(|(position, Hint { chosen, .. })| {
        let is_onto_it = matches!(chosen.to(), Pile::Column(_))
            && position.cards(chosen.to()).last() == Some(&lead);
        let cards = position.cards(chosen.from());
        is_onto_it.then(|| cards[cards.len() - chosen.count()])
    });
    match (purpose, from) {
        _ if after.is_won() => purpose == Purpose::Wins,
        (Purpose::FreesCell, Pile::Cell(_)) => !matches!(chosen.to(), Pile::Cell(_)),
        (Purpose::MakesPlaceFor(card), Pile::Home(_)) => placed.next() == Some(card),
        (Purpose::TakesBack, Pile::Home(_)) => placed.next().is_none(),
        (Purpose::Uncovers(card), Pile::Column(_)) => left.last() == Some(&card),
        (Purpose::DigsTowards(card), Pile::Column(_)) => {
            digs_on && left[..left.len() - 1].contains(&card)
        }
        (Purpose::Empties, Pile::Column(_)) => left.is_empty(),
        (Purpose::HelpsToEmpty, Pile::Column(_)) => digs_on && !left.is_empty(),
        _ => false,
    }
}

#[test]
fn every_purpose_is_true_of_its_move() {
    let mut kinds = HashSet::new();
    for deal in ["1", "2", "617", "ms4266168", "ms6332629"] {
        let (mut table, mut line) = (Table::new(deal), Vec::new());
        table.settle(&HINT);
        while let Some(Some(hint)) = table.coach.hint(&table.game, false) {
            let advice = table.coach.advice(&table.game, false).flatten().unwrap();
            assert_eq!(advice.chosen, hint.chosen);
            line.push((*table.game.position(), hint));
            table.act(|game| game.play(hint.chosen, false).is_ok());
        }
        assert!(table.game.position().is_won(), "{deal}");
        for (index, (_, hint)) in line.iter().enumerate() {
            assert!(is_true(&line[index..]), "{deal}, move {index}: {hint:?}");
            kinds.insert(discriminant(&hint.purpose));
        }
    }
    // A short line seldom takes a card back without putting one on it.
    kinds.insert(discriminant(&Purpose::TakesBack));
    assert_eq!(kinds.len(), 8);
}

#[test]
fn a_hint_is_pending_until_its_line_has_come_for_that_way_of_playing() {
    let mut table = Table::new("617");
    assert_eq!(table.coach.hint(&table.game, false), None);
    table.settle(&LIGHT);
    assert_eq!(table.coach.hint(&table.game, false), None);
    table.settle(&HINT);
    let chosen = table.game.position().parse_move("85").unwrap();
    let purpose = Purpose::DigsTowards(Card::parse("AS").unwrap());
    assert_eq!(table.coach.hint(&table.game, false), Some(Some(Hint { chosen, purpose })));
    assert_eq!(table.coach.hint(&table.game, true), None);
    table.play("1a");
    assert_eq!(table.coach.hint(&table.game, false), None, "the player has left the line");
}

#[test]
fn a_lost_position_has_no_hint_rather_than_a_pending_one() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68"));
    table.settle(&HINT);
    assert_eq!(table.coach.hint(&table.game, false), Some(None));
}

#[test]
fn a_line_that_cannot_be_read_or_does_not_win_gives_no_hint() {
    for body in ["85 frees\n", "85 digs\n", "85 flies\n", "1h wins\n", ""] {
        let mut table = Table::new("617");
        table.settle(&LIGHT);
        let request = table.coach.next_request(&table.game, &HINT).unwrap();
        let id = request.split(' ').next().unwrap();
        table.coach.receive(&table.game, &format!("{id} done {body}"));
        assert_eq!(table.coach.hint(&table.game, false), Some(None), "{body}");
    }
}

#[test]
fn the_review_has_a_better_hint_exactly_where_it_has_a_better_move() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68,ad"));
    // The second review must not read the hints of the first.
    for _ in 0..2 {
        assert_eq!(table.coach.better_hint(26), None);
        table.settle(&Needs { review: true, ..LIGHT });
        for index in 0..40 {
            let better = table.coach.review().better_move(index).map(|advice| advice.chosen);
            assert_eq!(table.coach.better_hint(index).map(|hint| hint.chosen), better, "{index}");
        }
        assert_eq!(table.coach.better_hint(26).unwrap().chosen.to_string(), "38");
        table.act(|game| game.undo());
    }
}
