use freecell_coach::{
    Aim, Answer, Needs, Outlook, Reply, Review, Target, UncheckedMoment, UncheckedWin, Win,
};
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
    assert_eq!(table.coach.losing_moment(), Some(26));
    assert!(review.loses(26) && !review.loses(27));
    assert_eq!(review.moments[28].outlook, Outlook::Lost);
    for mark in review.big_detours().into_iter().chain([26]) {
        let (mut position, better) =
            (table.game.position_after(mark), review.better_move(mark).unwrap());
        assert_ne!(better.hint.chosen, table.game.moves()[mark]);
        position.play(better.hint.chosen).unwrap();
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
    for step in &line[home..] {
        table.play(&step.to_string());
    }

    let review = review(&mut table);
    assert_eq!((review.big_detours(), review.detour(home)), (vec![home], 2));
    assert_eq!(review.moments[0].outlook, Outlook::WinsIn(line.len()));
    assert_eq!(review.moments.last().unwrap().outlook, Outlook::WinsIn(0));
}

#[test]
fn a_lost_deal_blames_no_move() {
    assert_eq!(review(&mut Table::new("ms11982&moves=1a,2b")).big_detours().len(), 0);
}

#[test]
fn the_losing_move_comes_with_what_was_left_and_each_mark_with_a_better_line() {
    let mut table = Table::new(&format!("{BEFORE_A_BLUNDER},68,ad"));
    let review = review(&mut table);
    let left = review.left_after_loss(26).unwrap();
    let names: Vec<_> = left.never_home.iter().map(Card::to_string).collect();
    assert_eq!((left.positions, names.join(" ")), (159, "AC AD AS 2H".to_owned()));
    assert_eq!([25, 27].map(|index| review.left_after_loss(index)), [None, None]);

    for mark in review.big_detours().into_iter().chain([26]) {
        let Win { hint, moves: line } = review.better_move(mark).unwrap();
        assert_eq!(line[0], hint.chosen);
        let Outlook::WinsIn(known) = review.moments[mark].outlook else { panic!("{mark}") };
        assert!(line.len() <= known);
    }
}

#[test]
fn six_wasted_moves_are_small_detours() {
    let mut table = Table::new("617&moves=85,8a,ab,bc,cd,da,ab,bc");
    let review = review(&mut table);
    assert_eq!((review.big_detours(), review.small_detours()), (vec![], vec![2, 3, 4, 5, 6, 7]));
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

#[test]
fn a_line_that_does_not_win_is_left_out_of_its_moment() {
    for notation in ["85", "1h", "flies"] {
        let mut table = Table::new("617");
        table.ask(&Needs { review: true, ..Needs::default() });
        let win = UncheckedWin {
            moves: vec![notation.to_owned()],
            aim: Aim { target: Target::Win, moves: 1 },
        };
        let moment = UncheckedMoment { outlook: Outlook::WinsIn(1), win: Some(win), left: None };
        table.receive(&Reply { id: 1, is_last: true, answer: Answer::Moments(vec![moment]) });
        assert_eq!(table.coach.review().moments[0].win, None, "{notation}");
    }
}
