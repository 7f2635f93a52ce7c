use std::collections::HashSet;

use freecell_engine::{Deal, Rules, RunLimit};
use freecell_solver::Grade;

use crate::microsoft;

fn stored(number: u64) -> Grade {
    Grade::stored(Deal::numbered(number).unwrap()).unwrap()
}

fn graded(grade: Grade) -> impl Iterator<Item = u64> {
    (1..=50_000).filter(move |&number| stored(number) == grade)
}

#[test]
fn a_sample_of_the_stored_grades_is_derived_again() {
    let some_of_each = Grade::ALL.into_iter().flat_map(|grade| graded(grade).take(5));
    for number in (1..=50_000).step_by(251).chain([50_000]).chain(some_of_each) {
        let position = Deal::numbered(number).unwrap().position(Rules::default());
        assert_eq!(Grade::measure(&position, Grade::BUDGET), Some(stored(number)), "{number}");
    }
}

#[test]
fn the_unwinnable_numbered_deals_are_those_in_the_docs() {
    assert_eq!(graded(Grade::Unwinnable).collect::<Vec<_>>(), [13_791]);
}

#[test]
fn only_numbered_deals_have_a_stored_grade() {
    assert_eq!(Grade::stored(Deal::microsoft(1).unwrap()), None);
}

#[test]
fn grades_ignore_the_games_own_rules_and_never_guess() {
    let grade = |number, budget| Grade::measure(&microsoft(number, RunLimit::Linear, 1), budget);
    assert_eq!(grade(574_328, Grade::BUDGET), Some(Grade::Easy));
    assert_eq!(grade(575, Grade::BUDGET), Some(Grade::Hard));
    assert_eq!(grade(11_982, Grade::BUDGET), Some(Grade::Unwinnable));
    assert_eq!(grade(11_982, 100), None);
}

#[test]
fn every_daily_deal_is_winnable_and_none_comes_twice() {
    let deals: Vec<Deal> = (20_000..69_999).map(Deal::daily).collect();
    assert!(deals.iter().all(|&deal| Grade::stored(deal).unwrap() < Grade::Unwinnable));
    assert_eq!(deals.iter().map(|deal| deal.number()).collect::<HashSet<_>>().len(), deals.len());
}
