//! Grades, and random deals that meet a wish.

use freecell_engine::{Deal, Game, Rules, Variant};
use freecell_solver::{Grade, Grading, Mode, Search, Verdict};
use rand_pcg::Pcg32;

use super::{finish, in_slices, pause};
use crate::Wish;
use crate::deals::{fewest_cells, with_cells};

/// One deal in 500 can be won with no cells, and no wish is rarer.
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

pub async fn deal((wish, variant): (Wish, Variant)) -> Option<Deal> {
    if wish.lacks_cells().is_some() {
        return None;
    }
    let mut rng = Pcg32::new(wish.seed, 0);
    for _ in 0..MOST_TRIES {
        let deal = Deal::random(wish.kind, &mut rng);
        if meets(deal, wish, variant).await {
            return Some(deal);
        }
    }
    None
}

/// Grading is the dearest test, so it comes last.
async fn meets(deal: Deal, wish: Wish, variant: Variant) -> bool {
    if let (Some(wanted), Some(stored)) = (wish.grade, Grade::stored(deal)) {
        if stored != wanted {
            return false;
        }
    } else if let Some(too_few) = wish.grade.and_then(|wanted| fewest_cells(wanted).checked_sub(1))
        && is_soon_won(deal, with_cells(variant, too_few)).await
    {
        return false;
    }
    if let Some(cells) = wish.winnable_with
        && !is_soon_won(deal, with_cells(variant, cells)).await
    {
        return false;
    }
    wish.grade.is_none() || grade(deal).await == wish.grade
}

async fn is_soon_won(deal: Deal, rules: Rules) -> bool {
    pause().await;
    let position = deal.position(rules);
    matches!(finish(Search::new(&position, Mode::Fast, QUICK_BUDGET)).await, Verdict::Winnable(_))
}
