//! Grades, and random deals that meet a wish.

use freecell_engine::{Deal, Rules};
use freecell_solver::{Grade, Grading, Mode, Search, Verdict};
use rand_pcg::Pcg32;

use super::{finish, in_slices, pause};
use crate::Wish;
use crate::deals::{fewest_cells, with_cells};

/// One deal in 500 can be won with no cells, and no wish is rarer.
const MOST_TRIES: usize = 50_000;
/// Another deal is cheaper than a long search.
const QUICK_BUDGET: usize = 20_000;

pub async fn grade(deal: Deal) -> Option<Grade> {
    if let Some(stored) = Grade::stored(deal) {
        return Some(stored);
    }
    let mut grading = Grading::new(&deal.position(Rules::default()), Grade::BUDGET);
    in_slices(|slice| grading.run(slice)).await
}

pub async fn deal(wish: Wish) -> Option<Deal> {
    if wish.lacks_cells().is_some() {
        return None;
    }
    let mut rng = Pcg32::new(wish.seed, 0);
    for _ in 0..MOST_TRIES {
        let deal = Deal::random(wish.kind, &mut rng);
        if meets(deal, wish).await {
            return Some(deal);
        }
    }
    None
}

/// Grading is the dearest test, so it comes last.
async fn meets(deal: Deal, wish: Wish) -> bool {
    if let (Some(wanted), Some(stored)) = (wish.grade, Grade::stored(deal)) {
        if stored != wanted {
            return false;
        }
    } else if let Some(too_few) = wish.grade.and_then(|wanted| fewest_cells(wanted).checked_sub(1))
        && is_soon_won(deal, too_few).await
    {
        return false;
    }
    if let Some(cells) = wish.winnable_with
        && !is_soon_won(deal, cells).await
    {
        return false;
    }
    wish.grade.is_none() || grade(deal).await == wish.grade
}

async fn is_soon_won(deal: Deal, cells: u8) -> bool {
    pause().await;
    let position = deal.position(with_cells(cells));
    matches!(finish(Search::new(&position, Mode::Fast, QUICK_BUDGET)).await, Verdict::Winnable(_))
}
