use freecell_engine::{Deal, Position, Rules, Variant};

use super::{Attempt, Ending, plans};
use crate::packed::{ANY_GAME, Start};
use crate::{Mode, Verdict, solve};

/// Whether the complete plan wins, and with how many positions, unless it needs too many.
fn settle(position: &Position, sets_lookalikes_aside: bool) -> Option<(bool, usize)> {
    let start = Start::<ANY_GAME>::new(position);
    let mut attempt = Attempt::new(&start, plans(position.rules().variant()).last()?, 20_000);
    if !sets_lookalikes_aside {
        attempt.lookalikes = None;
    }
    match attempt.run(&start, usize::MAX)? {
        Ending::Won(_) => Some((true, attempt.stored())),
        Ending::Exhausted => Some((false, attempt.stored())),
        Ending::OutOfBudget => None,
    }
}

#[test]
fn setting_lookalikes_aside_changes_no_verdict_and_shortens_proofs() {
    for rules in [Rules::of(Variant::ForeCell), Rules::default().with_cells(1).unwrap()] {
        let (mut lost, mut with_all, mut with_some) = (0, 0, 0);
        for number in 1..=1_500 {
            let position = Deal::microsoft(number).unwrap().position(rules);
            let (Some(all), Some(some)) = (settle(&position, false), settle(&position, true))
            else {
                continue;
            };
            assert_eq!(some.0, all.0, "ms{number} under {rules:?}");
            if !all.0 {
                lost += 1;
                with_all += all.1;
                with_some += some.1;
            }
        }
        assert!(lost > 100 && with_some < with_all, "{lost} lost, {with_some} to {with_all}");
    }
}

#[test]
fn wins_that_lie_behind_a_position_first_set_aside_are_found() {
    for number in [1_803, 5_663, 13_377, 28_187] {
        let position = Deal::microsoft(number).unwrap().position(Rules::of(Variant::ForeCell));
        let verdict = solve(&position, Mode::Fast, 200_000).verdict;
        assert!(matches!(verdict, Verdict::Winnable(_)), "ms{number}");
    }
}

#[test]
fn a_dead_end_of_millions_of_lookalikes_is_proven_within_a_small_budget() {
    let position = Deal::microsoft(527).unwrap().position(Rules::of(Variant::ForeCell));
    assert_eq!(solve(&position, Mode::Fast, 200_000).verdict, Verdict::Unwinnable);
}
