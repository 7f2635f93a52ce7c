//! Hints as data, and the aim that each gives.

use freecell_coach::{Aim, Answer, Hint, Needs, Reply, Target, UncheckedHint};
use freecell_engine::{Card, Pile, Position};

use crate::{BEFORE_A_BLUNDER, LIGHT, Table};

const HINT: Needs = Needs { hint: Some(false), ..LIGHT };

fn is_home(position: &Position, card: Card) -> bool {
    matches!(position.find(card).0, Pile::Home(_))
}

fn ready_cards(position: &Position) -> Vec<Card> {
    let homes = position.legal_moves().into_iter().filter(|it| matches!(it.to(), Pile::Home(_)));
    homes.map(|home| position.lead(home).unwrap()).collect()
}

fn with_all_sent_home(mut position: Position) -> Position {
    while let Some(&card) = ready_cards(&position).first() {
        let home = position.check(position.find(card).0, Pile::Home(card.suit()), 1);
        position.play(home.unwrap()).unwrap();
    }
    position
}

/// `ahead` has the position now, and that after each hint still to come.
fn is_true(Aim { target, moves }: Aim, ahead: &[Position]) -> bool {
    let swept = with_all_sent_home(ahead[0]);
    let is_newly_home = |at: &Position, card| is_home(at, card) && !is_home(&swept, card);
    let none_freed_before = |moves: usize| {
        Card::DECK.into_iter().all(|card| !ahead[..moves].iter().any(|at| is_newly_home(at, card)))
    };
    match target {
        Target::Win => swept.is_won() && moves == ahead.len() - 1,
        Target::Empty(column) => {
            let is_empty = |at: &Position| at.cards(Pile::Column(column)).is_empty();
            ahead.iter().position(is_empty) == Some(moves) && none_freed_before(moves)
        }
        Target::Free(card) => {
            let is_free = |at: &Position| is_home(at, card) || ready_cards(at).contains(&card);
            let sent = ahead.iter().position(|at| is_newly_home(at, card)).unwrap();
            !is_free(&ahead[moves - 1])
                && ahead[moves..=sent].iter().all(is_free)
                && none_freed_before(sent)
        }
    }
}

#[test]
fn every_aim_is_true_of_its_line() {
    let (mut freeing, mut emptying, mut winning) = (0, 0, 0);
    let numbered = (1..=70).map(|number| number.to_string());
    for (index, deal) in numbered.chain(["ms4266168", "ms6332629"].map(String::from)).enumerate() {
        let (mut table, auto_safe) = (Table::new(&deal), index % 2 == 1);
        let (mut positions, mut aims) = (vec![*table.game.position()], Vec::new());
        table.settle(&Needs { hint: Some(auto_safe), ..LIGHT });
        while let Some(Some(Hint { chosen, aim })) = table.coach.hint(&table.game, auto_safe) {
            table.act(|game| game.play(chosen, auto_safe).is_ok());
            positions.push(*table.game.position());
            aims.push(aim);
        }
        assert!(table.game.position().is_won(), "{deal}");
        for (index, &aim) in aims.iter().enumerate() {
            assert!(is_true(aim, &positions[index..]), "{deal}, hint {index}: {aim:?}");
            *match aim.target {
                Target::Free(_) => &mut freeing,
                Target::Empty(_) => &mut emptying,
                Target::Win => &mut winning,
            } += 1;
        }
    }
    println!("{freeing} to free a card, {emptying} to empty a column, {winning} to win");
    assert!(freeing > 2_000 && emptying > 100 && winning > 100);
}

#[test]
fn the_first_hint_of_24476_aims_at_the_ace_of_diamonds() {
    let mut table = Table::new("24476");
    table.settle(&HINT);
    let aim = table.coach.hint(&table.game, false).flatten().unwrap().aim;
    assert_eq!(aim.card(table.game.position()), Card::parse("AD"));
    assert_eq!(aim.target, Target::Free(Card::parse("AD").unwrap()));
}

#[test]
fn a_hint_is_pending_until_its_line_has_come_for_that_way_of_playing() {
    let mut table = Table::new("617");
    assert_eq!(table.coach.hint(&table.game, false), None);
    table.settle(&LIGHT);
    assert_eq!(table.coach.hint(&table.game, false), None);
    table.settle(&HINT);
    let chosen = table.game.position().parse_move("85").unwrap();
    let aim = Aim { target: Target::Free(Card::parse("AS").unwrap()), moves: 2 };
    assert_eq!(table.coach.hint(&table.game, false), Some(Some(Hint { chosen, aim })));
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
    let aim = Aim { target: Target::Win, moves: 1 };
    let hints =
        |chosen: &str| Answer::Hints(vec![UncheckedHint { chosen: chosen.to_owned(), aim }]);
    for answer in [hints("85"), hints("flies"), hints("1h"), Answer::Nothing, Answer::Par(1)] {
        let mut table = Table::new("617");
        table.settle(&LIGHT);
        table.ask(&HINT);
        table.coach.receive(&table.game, Reply { id: 0, is_last: true, answer: answer.clone() });
        assert_eq!(table.coach.hint(&table.game, false), Some(None), "{answer:?}");
    }
}

#[test]
fn a_second_review_has_its_own_hints() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68,ad"));
    for _ in 0..2 {
        assert_eq!(table.coach.review().better_move(26), None);
        table.settle(&Needs { review: true, ..LIGHT });
        assert_eq!(table.coach.review().better_move(26).unwrap().hint.chosen.to_string(), "38");
        table.act(|game| game.undo());
    }
}
