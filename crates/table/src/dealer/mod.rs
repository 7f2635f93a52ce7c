//! What a [`Table`](crate::Table) cannot do without the solver: finding a deal that can be won, and
//! the bots' moves. Only the server and the page's worker call it, so the page itself has no search.

mod script;

use freecell_engine::{Deal, DealKind, Game};
use freecell_solver::{Mode, Verdict, solve};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::{Plan, PlanRequest, SeededRequest};

/// The positions that one search may store, and the shuffles that one race may try. With no free
/// cells, one in 500 can be won.
const BUDGET: usize = 20_000;
const MOST_SHUFFLES: usize = 10_000;

/// Turns the JSON of a [`SeededRequest`] into that of its [`Plan`]. Other text gets no answer.
pub fn answer(request: &str) -> Option<String> {
    let SeededRequest { seed, request } = serde_json::from_str(request).ok()?;
    serde_json::to_string(&plan(request, &mut Pcg64::seed_from_u64(seed))).ok()
}

/// A bot's moves follow from the deal and its id, so a plan made again is the same.
pub fn plan(PlanRequest { race, deal, bots }: PlanRequest, rng: &mut dyn Rng) -> Plan {
    let can_be_won = |deal: &Deal| {
        let verdict = solve(&deal.position(race.rules()), Mode::Fast, BUDGET).verdict;
        matches!(verdict, Verdict::Winnable(_))
    };
    let deal = match deal {
        Some(name) => name.parse().ok(),
        None => (0..MOST_SHUFFLES).map(|_| Deal::random(DealKind::Shuffle, rng)).find(can_be_won),
    };
    let mut scripts = Vec::new();
    if let Some(deal) = deal {
        let game = Game::from_deal(deal, race.rules());
        for (id, strength) in bots {
            scripts.push((id, script::write(&game, strength, id.into())));
        }
    }
    Plan { race: race.number, deal: deal.map(|deal| deal.to_string()), scripts }
}
