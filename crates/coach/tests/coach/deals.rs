use std::collections::HashSet;

use freecell_coach::{Grade, Needs, Wish, daily_deal, first_deal};
use freecell_engine::{Deal, DealKind, Rules, RunLimit};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};

use crate::{LIGHT, Table};

fn granted(wish: Wish) -> Option<Deal> {
    let mut table = Table::new("1");
    table.settle(&Needs { deal: Some(wish), ..Needs::default() });
    table.coach.deal_for(wish).expect("it has settled")
}

#[test]
fn every_daily_deal_is_winnable_and_none_comes_twice() {
    let deals: Vec<Deal> = (20_000..69_999).map(daily_deal).collect();
    assert!(deals.iter().all(|&deal| Grade::stored(deal).unwrap() < Grade::Unwinnable));
    assert_eq!(deals.iter().map(|deal| deal.number()).collect::<HashSet<_>>().len(), deals.len());
}

#[test]
fn a_date_keeps_its_deal() {
    let christmas_2026 = 20_812;
    assert_eq!([0, 1].map(|day| daily_deal(christmas_2026 + day).to_string()), ["24476", "5377"]);
}

#[test]
fn first_deals_are_easy() {
    assert!((0..1_000).all(|random| Grade::stored(first_deal(random)) == Some(Grade::Easy)));
}

#[test]
fn a_deal_has_the_kind_and_grade_that_were_wished() {
    for kind in [DealKind::Numbered, DealKind::Microsoft, DealKind::Shuffle] {
        for &grade in &Grade::ALL[..4] {
            let deal =
                granted(Wish { kind, grade: Some(grade), winnable_with: None, seed: 7 }).unwrap();
            let measured = Grade::measure(&deal.position(Rules::default()), Grade::BUDGET);
            assert_eq!((deal.kind(), measured), (kind, Some(grade)));
        }
    }
}

#[test]
fn a_winnable_deal_is_winnable_with_the_cells_of_the_game() {
    for cells in 0..=4 {
        let wish =
            Wish { kind: DealKind::Numbered, grade: None, winnable_with: Some(cells), seed: 3 };
        let position =
            granted(wish).unwrap().position(Rules::new(RunLimit::Linear, cells).unwrap());
        assert!(matches!(
            solve(&position, Mode::Fast, DEFAULT_BUDGET).verdict,
            Verdict::Winnable(_)
        ));
    }
}

#[test]
fn a_grade_that_needs_more_cells_is_refused() {
    let wish = Wish {
        kind: DealKind::Numbered,
        grade: Some(Grade::Hard),
        winnable_with: Some(2),
        seed: 1,
    };
    assert_eq!((wish.lacks_cells(), granted(wish)), (Some(3), None));
    assert_eq!(Wish { winnable_with: Some(3), ..wish }.lacks_cells(), None);
}

#[test]
fn a_start_is_rated_whatever_game_is_open_and_whichever_was_asked_before() {
    let mut table = Table::new("1");
    table.ask(&Needs { rating: Some("deal=2"), ..Needs::default() });
    for (start, words) in [("deal=617", "Easy 77"), ("deal=13791", "Unwinnable lost")] {
        table.settle(&Needs { rating: Some(start), ..LIGHT });
        assert_eq!(table.coach.rating(start).unwrap().write(), words);
    }
    assert_eq!(table.coach.rating("deal=2"), None);
}
