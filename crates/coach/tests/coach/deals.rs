use freecell_coach::{DealCriteria, Grade, Needs, Outlook, Rating, first_deal};
use freecell_engine::{Deal, DealKind, Rules, RunLimit, Variant};
use freecell_solver::{DEFAULT_BUDGET, Mode, Verdict, solve};

use crate::{LIGHT, Table};

fn found(criteria: DealCriteria) -> Option<Deal> {
    let mut table = Table::new("1");
    table.settle(&Needs { deal: Some(criteria), ..Needs::default() });
    table.coach.deal_for(criteria).expect("it has settled")
}

#[test]
fn first_deals_are_easy() {
    assert!((0..1_000).all(|random| Grade::stored(first_deal(random)) == Some(Grade::Easy)));
}

#[test]
fn a_deal_has_the_kind_and_grade_that_were_asked_for() {
    for kind in [DealKind::Numbered, DealKind::Microsoft, DealKind::Shuffle] {
        for &grade in &Grade::ALL[..4] {
            let deal = found(DealCriteria {
                variant: Variant::FreeCell,
                kind,
                grade: Some(grade),
                winnable_with: None,
                seed: 7,
            })
            .unwrap();
            let measured = Grade::measure(&deal.position(Rules::default()), Grade::BUDGET);
            assert_eq!((deal.kind(), measured), (kind, Some(grade)));
        }
    }
}

#[test]
fn a_winnable_deal_is_winnable_with_the_cells_of_the_game() {
    for cells in 0..=4 {
        let criteria = DealCriteria {
            variant: Variant::FreeCell,
            kind: DealKind::Numbered,
            grade: None,
            winnable_with: Some(cells),
            seed: 3,
        };
        let position =
            found(criteria).unwrap().position(Rules::new(RunLimit::Linear, cells).unwrap());
        assert!(matches!(
            solve(&position, Mode::Fast, DEFAULT_BUDGET).verdict,
            Verdict::Winnable(_)
        ));
    }
}

#[test]
fn a_grade_that_needs_more_cells_is_refused() {
    let criteria = DealCriteria {
        variant: Variant::FreeCell,
        kind: DealKind::Numbered,
        grade: Some(Grade::Hard),
        winnable_with: Some(2),
        seed: 1,
    };
    assert_eq!((criteria.lacks_cells(), found(criteria)), (Some(3), None));
    assert_eq!(DealCriteria { winnable_with: Some(3), ..criteria }.lacks_cells(), None);
}

#[test]
fn a_start_is_rated_whatever_game_is_open_and_whichever_was_asked_before() {
    let mut table = Table::new("1");
    table.ask(&Needs { rating: Some("deal=2"), ..Needs::default() });
    for (start, grade, outlook) in [
        ("deal=617", Grade::Easy, Outlook::WinsIn(77)),
        ("deal=13791", Grade::Unwinnable, Outlook::Lost),
    ] {
        table.settle(&Needs { rating: Some(start), ..LIGHT });
        assert_eq!(table.coach.rating(start), Some(Rating { grade: Some(grade), outlook }));
    }
    assert_eq!(table.coach.rating("deal=2"), None);
}

#[test]
fn a_winnable_deal_is_winnable_in_its_own_game() {
    let variant = Variant::Bakers;
    for seed in 0..20 {
        let criteria = DealCriteria {
            variant,
            kind: DealKind::Shuffle,
            grade: None,
            winnable_with: Some(4),
            seed,
        };
        let position = found(criteria).unwrap().position(Rules::of(variant));
        assert!(matches!(
            solve(&position, Mode::Fast, DEFAULT_BUDGET).verdict,
            Verdict::Winnable(_)
        ));
    }
}

#[test]
fn a_move_does_not_restart_a_rating() {
    let needs = Needs { rating: Some("deal=617"), ..Needs::default() };
    let mut table = Table::new("617");
    table.ask(&needs);
    table.play("1a");
    table.settle(&needs);
    assert_eq!(table.requests.len(), 1);
    assert_eq!(table.coach.rating("deal=617").unwrap().outlook, Outlook::WinsIn(77));
}
