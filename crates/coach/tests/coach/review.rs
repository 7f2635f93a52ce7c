use freecell_coach::{Needs, Outlook, Review};
use freecell_engine::{Card, Move};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};

use crate::{BEFORE_A_BLUNDER, LIGHT, Table};

fn review(table: &mut Table) -> Review {
    table.settle(&Needs { review: true, ..LIGHT });
    let review = table.coach.review().clone();
    assert!(review.is_complete && review.moments.len() == table.game.moves().len() + 1);
    review
}

#[test]
fn the_losing_move_is_marked_and_every_better_move_wins() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68,ad"));
    let review = review(&mut table);
    assert_eq!(review.marks().last(), Some(&26));
    assert!(review.loses(26) && !review.loses(27));
    assert_eq!(review.moments[28].outlook, Outlook::Lost);
    for mark in review.marks() {
        let (mut position, better) =
            (table.game.position_after(mark), review.better_move(mark).unwrap());
        assert_ne!(better.chosen, table.game.moves()[mark]);
        position.play(better.chosen).unwrap();
        assert!(matches!(
            solve(&position, Mode::Fast, DEFAULT_BUDGET).verdict,
            Verdict::Winnable(_)
        ));
    }
}

#[test]
fn a_move_there_and_back_is_the_only_detour_of_a_game_at_par() {
    let start = *Table::new("617").game.start();
    let Verdict::Winnable(line) = solve(&start, Mode::SHORT, DEFAULT_BUDGET).verdict else {
        panic!("617 can be won");
    };
    let home = line.iter().position(|step| step.to_string().ends_with('h')).unwrap() + 1;
    let mut table = Table::new(&format!("617&moves={}", Move::list(&line[..home])));
    let take_back = table.game.position().legal_moves()[0];
    table.play(&take_back.to_string());
    table.play(&format!("{}h", take_back.to()));
    line[home..].iter().for_each(|step| table.play(&step.to_string()));

    let review = review(&mut table);
    assert_eq!((review.marks(), review.detour(home)), (vec![home], 2));
    assert_eq!(review.moments[0].outlook, Outlook::WinsIn(line.len()));
    assert_eq!(review.moments.last().unwrap().outlook, Outlook::WinsIn(0));
}

#[test]
fn a_lost_deal_blames_no_move() {
    assert_eq!(review(&mut Table::new("ms11982&moves=1a,2b")).marks(), []);
}

#[test]
fn the_losing_move_comes_with_what_was_left_and_each_mark_with_a_better_line() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68,ad"));
    let review = review(&mut table);
    let left = table.coach.left_after_loss(26).unwrap();
    let names: Vec<_> = left.never_home.iter().map(Card::to_string).collect();
    assert_eq!((left.positions, names.join(" ")), (159, "AC AD AS 2H".to_owned()));
    assert_eq!([25, 27].map(|index| table.coach.left_after_loss(index)), [None, None]);

    for mark in review.marks() {
        let line = table.coach.better_line(&table.game, mark).unwrap();
        assert_eq!(line[0], review.better_move(mark).unwrap().chosen);
        let Outlook::WinsIn(known) = review.moments[mark].outlook else { panic!("{mark}") };
        assert!(line.len() <= known);
    }
}

#[test]
fn six_wasted_moves_are_small_detours() {
    let mut table = Table::new("617&moves=85,8a,ab,bc,cd,da,ab,bc");
    let review = review(&mut table);
    assert_eq!((review.marks(), review.small_detours()), (vec![], vec![2, 3, 4, 5, 6, 7]));
}

#[test]
fn a_review_stands_until_the_moves_change() {
    let mut table = Table::new("617&moves=85");
    review(&mut table);
    table.act(|_| true);
    assert!(table.coach.review().is_complete);
    table.act(|game| game.undo());
    assert_eq!(*table.coach.review(), Review::default());
}
