use freecell_engine::Pile::{Cell, Column, Home};
use freecell_engine::RunLimit::{Doubling, Linear};
use freecell_engine::{Card, Move, Position, Refusal, RunLimit, Standing, Suit};

use crate::support::{ENDGAME, board, card, linked, opening, rules};

/// Column 1 is the run Q♥ to A♠, and column 2 is the card that takes `run` of it.
fn run_and_room(limit: RunLimit, cells: u8, empty_columns: usize, run: usize) -> Position {
    let long_run = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";
    let base = format!("{}{}", &"23456789TJQK"[run - 1..run], if run % 2 == 1 { 'D' } else { 'C' });
    let mut columns = vec![String::new(); 7 - empty_columns];
    let rest = Card::DECK.iter().rev().map(Card::to_string);
    let rest = rest.filter(|card| !long_run.contains(card) && *card != base);
    for (index, card) in rest.enumerate() {
        columns[1 + index % (6 - empty_columns)] += &format!(" {card}");
    }
    columns[0] += &format!(" {base}");
    let text = format!(": {long_run}\n:{}", columns.join("\n:"));
    Position::parse(&text, rules(limit, cells)).unwrap()
}

#[test]
fn run_limits_are_exact_for_every_count_of_cells_and_columns() {
    for limit in [Doubling, Linear] {
        let room = |cells: usize, columns: usize| match limit {
            Doubling => (cells + 1) * 2_usize.pow(columns as u32),
            Linear => 1 + cells + columns,
        };
        for cells in 0..=4 {
            for empty in 0..=3 {
                for run in 1..=12 {
                    let position = run_and_room(limit, cells as u8, empty, run);
                    let onto_card = position.check(Column(0), Column(1), run);
                    assert_eq!(onto_card.is_ok(), run <= room(cells, empty), "{position:?}");
                    if empty > 0 {
                        let into_space = position.check(Column(0), Column(7), run);
                        assert_eq!(into_space.is_ok(), run <= room(cells, empty - 1));
                    }
                }
            }
        }
    }
}

#[test]
fn limits_match_the_table_of_examples() {
    for (limit, expected) in [(Doubling, [5, 8, 4, 20]), (Linear, [5, 5, 4, 7])] {
        let found = [
            run_and_room(limit, 4, 0, 1).run_limit(),
            run_and_room(limit, 3, 1, 1).run_limit(),
            run_and_room(limit, 3, 1, 1).run_limit_to_empty_column().unwrap(),
            run_and_room(limit, 4, 2, 1).run_limit(),
        ];
        assert_eq!(found, expected);
    }
    assert_eq!(opening("1").run_limit_to_empty_column(), None);
}

#[test]
fn limits_hold_with_most_columns_empty() {
    for empty in 4..=7 {
        let columns = ["KH", "KC", "KD", "KS"];
        let (alone, stacked) = columns.split_at(7 - empty);
        let lines: String = alone.iter().map(|king| format!(": {king}\n")).collect();
        let text = format!("Foundations: H-Q C-Q D-Q S-Q\n{lines}: {}", stacked.join(" "));
        assert_eq!(Position::parse(&text, rules(Doubling, 2)).unwrap().run_limit(), 3 << empty);
        assert_eq!(Position::parse(&text, rules(Linear, 2)).unwrap().run_limit(), 3 + empty);
    }
}

#[test]
fn every_refusal_says_why() {
    let position = board(ENDGAME);
    for (from, to, count, reason) in [
        (Column(0), Cell(0), 2, "A free cell holds one card."),
        (Column(0), Cell(1), 1, "That free cell already holds 8♦."),
        (Column(0), Home(Suit::Hearts), 1, "10♥ cannot go home yet: 8♥ comes first."),
        (Column(4), Home(Suit::Hearts), 2, "Cards go home one at a time."),
        (Column(4), Home(Suit::Clubs), 1, "8♥ goes home to its own suit."),
        (Column(0), Column(2), 1, "Only a black jack goes on Q♦."),
        (Column(0), Column(0), 1, "The cards are already there."),
        (Column(7), Column(0), 1, "There is no card in column 8."),
        (Column(0), Cell(4), 1, "This game has no cell e."),
        (
            Column(0),
            Column(7),
            4,
            "Only cards that build down in alternating colours move together.",
        ),
    ] {
        assert_eq!(position.check(from, to, count).unwrap_err().to_string(), reason);
    }
    let cramped = run_and_room(Doubling, 3, 0, 6);
    let refusal = cramped.check(Column(0), Column(1), 6).unwrap_err();
    assert_eq!(refusal.to_string(), "That run has 6 cards; you have room for 4.");
    let refusal = cramped.check(Column(1), Column(0), 1).unwrap_err();
    assert_eq!(refusal.to_string(), "Nothing goes on A♠.");
}

#[test]
fn a_foundation_gives_its_top_card_back() {
    let position = board(ENDGAME);
    assert!(position.check(Home(Suit::Spades), Column(4), 1).is_ok());
    assert!(position.check(Home(Suit::Spades), Cell(0), 1).is_ok());
    assert!(position.check(Home(Suit::Spades), Column(7), 1).is_ok());
    assert!(position.check(Home(Suit::Hearts), Column(4), 1).is_err());
    assert!(position.check(Home(Suit::Spades), Column(7), 2).is_err());
}

#[test]
fn a_card_lifts_those_on_it_and_a_buried_card_lifts_the_whole_run() {
    let position = board(ENDGAME);
    let held = |index| position.pick_up(Column(0), index).map(|hand| hand.count());
    assert_eq!([0, 1, 2, 3, 4, 5].map(held), [Some(3), Some(3), Some(3), Some(2), Some(1), None]);
    assert_eq!(position.pick_up(Column(7), 0), None);
    assert_eq!(position.pick_up(Home(Suit::Clubs), 0).unwrap().count(), 1);
}

#[test]
fn only_an_occupied_column_takes_part_of_a_hand() {
    let position = board(ENDGAME);
    let run = position.pick_up(Column(0), 0).unwrap();
    assert_eq!(position.put(run, Column(1)).unwrap().count(), 3);
    assert_eq!(position.put(run, Column(2)).unwrap().count(), 2);
    assert_eq!(position.put(run, Column(7)).unwrap().count(), 3);
    assert_eq!(position.put(run, Cell(0)), Err(Refusal::RunToCell));

    let last_card = position.pick_up(Column(0), 4).unwrap();
    assert_eq!(
        position.put(last_card, Column(2)),
        Err(Refusal::DoesNotFit { onto: card("QD"), by_suit: false })
    );

    let cramped = run_and_room(Doubling, 1, 1, 1);
    let three = cramped.pick_up(Column(0), 9).unwrap();
    let no_room = Refusal::RunTooLongForEmptyColumn { cards: 3, room: 2 };
    assert_eq!(cramped.put(three, Column(7)), Err(no_room));
}

fn double_click(position: &Position, pile: freecell_engine::Pile, index: usize) -> String {
    match position.put_anywhere(position.pick_up(pile, index).unwrap()) {
        Ok(chosen) => chosen.to_string(),
        Err(refusal) => refusal.to_string(),
    }
}

#[test]
fn a_double_click_tries_home_then_columns_then_a_cell() {
    let position = board(ENDGAME);
    assert_eq!(double_click(&position, Column(4), 2), "5h");
    assert_eq!(double_click(&position, Column(0), 2), "12");
    assert_eq!(double_click(&position, Column(0), 3), "13");
    assert_eq!(double_click(&position, Column(0), 4), "18v1");
    assert_eq!(double_click(&opening("ms1"), Column(0), 6), "1a");
}

#[test]
fn a_double_click_never_just_changes_columns_or_cells() {
    let position = board("Founds: H-Q C-J D-Q S-J\nFC: KS\n: KC\n: KH QC\n: KD QS");
    assert_eq!(double_click(&position, Column(0), 0), "1b");
    assert_eq!(double_click(&position, Column(1), 0), "K♥ has nowhere to go.");
    assert_eq!(
        double_click(linked("ms1&moves=1a").position(), Cell(0), 0),
        "6♠ has nowhere to go."
    );
}

#[test]
fn a_deal_is_lost_exactly_when_no_move_exists() {
    assert_eq!(linked("39&moves=7a,1c,cb,7c,7d,25").position().standing(), Standing::Lost);
    assert_eq!(linked("39&moves=7a,1c,cb,7c").position().standing(), Standing::Open);

    let take_back_only = linked("1&moves=2d,4a,4c,db,7d,74,7h");
    assert_eq!(Move::list(&take_back_only.position().legal_moves()), "hd4");
    assert_ne!(take_back_only.position().standing(), Standing::Lost);
}

#[test]
fn moves_that_only_lead_back_are_a_circle() {
    for link in ["136&moves=4a,2c,5b,8d,56,34", "1&moves=2d,4a,4c,db,7d,74,7h"] {
        assert_eq!(linked(link).position().standing(), Standing::Circling, "{link}");
    }
    let last_move_before_a_dead_end = linked("39&moves=7a,1c,cb,7c,7d");
    assert_eq!(last_move_before_a_dead_end.position().standing(), Standing::Open);
    let one_from_a_win = Position::parse("Founds: H-K C-K D-K S-Q\n: KS", rules(Linear, 0));
    assert_eq!(one_from_a_win.unwrap().standing(), Standing::Open);
}
