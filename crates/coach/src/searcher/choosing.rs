//! Grades, and random deals that meet criteria.

use freecell_engine::{Deal, Game, Rules, Variant};
use freecell_solver::{Grade, Grading, Mode, Search, Verdict};
use rand_pcg::Pcg32;

use super::slices::{finish, in_slices, pause};
use crate::DealCriteria;
use crate::criteria::fewest_cells;

/// One deal in 500 can be won with no cells, and no criteria are rarer.
const MOST_TRIES: usize = 50_000;
/// Another deal is cheaper than a long search.
const QUICK_BUDGET: usize = 20_000;

pub async fn grade_of(game: &Game) -> Option<Grade> {
    grade(game.deal().filter(|_| Grade::applies_to(game.start().rules().variant()))?).await
}

async fn grade(deal: Deal) -> Option<Grade> {
    if let Some(stored) = Grade::stored(deal) {
        return Some(stored);
    }
    let mut grading = Grading::new(&deal.position(Rules::default()), Grade::BUDGET);
    in_slices(|slice| grading.run(slice)).await
}

pub async fn deal(criteria: DealCriteria) -> Option<Deal> {
    if criteria.lacks_cells().is_some() {
        return None;
    }
    let mut rng = Pcg32::new(criteria.seed, 0);
    for _ in 0..MOST_TRIES {
        let deal = Deal::random(criteria.kind, &mut rng);
        if meets(deal, criteria).await {
            return Some(deal);
        }
    }
    None
}

/// Grading is the dearest test, so it comes last.
async fn meets(deal: Deal, criteria: DealCriteria) -> bool {
    if let (Some(wanted), Some(stored)) = (criteria.grade, Grade::stored(deal)) {
        if stored != wanted {
            return false;
        }
    } else if let Some(too_few) =
        criteria.grade.and_then(|wanted| fewest_cells(wanted).checked_sub(1))
        && is_soon_won(deal, with_cells(criteria.variant, too_few)).await
    {
        return false;
    }
    if let Some(cells) = criteria.winnable_with
        && !is_soon_won(deal, with_cells(criteria.variant, cells)).await
    {
        return false;
    }
    criteria.grade.is_none() || grade(deal).await == criteria.grade
}

async fn is_soon_won(deal: Deal, rules: Rules) -> bool {
    pause().await;
    let position = deal.position(rules);
    matches!(finish(Search::new(&position, Mode::Fast, QUICK_BUDGET)).await, Verdict::Winnable(_))
}

/// Both run limits win the same deals.
fn with_cells(variant: Variant, cells: u8) -> Rules {
    Rules::of(variant).with_cells(cells).unwrap_or(Rules::of(variant))
}
