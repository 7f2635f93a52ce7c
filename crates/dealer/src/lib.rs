//! What a [`Table`] cannot do without the solver: finding a deal that can be won, and the bots'
//! moves. The server holds a [`Dealer`]. The page holds only a [`RaceDriver`], and its worker calls
//! [`answer`].

mod script;

use freecell_engine::{Deal, DealKind, Game};
use freecell_solver::{Mode, Verdict, solve};
pub use freecell_table::Plan;
use freecell_table::{MemberId, PlanRequest, RaceDriver, SeededRequest, Strength, Table};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// The positions that one search may store, and the shuffles that one race may try. With no free
/// cells, one in 500 can be won.
const BUDGET: usize = 20_000;
const MOST_SHUFFLES: usize = 10_000;

/// Turns the JSON of a [`SeededRequest`] into that of its [`Plan`]. Other text gets no answer.
pub fn answer(request: &str) -> Option<String> {
    let SeededRequest { seed, request } = serde_json_wasm::from_str(request).ok()?;
    serde_json_wasm::to_string(&Task(request).run(&mut Pcg64::seed_from_u64(seed))).ok()
}

/// The searching that a race needs, to be done away from the table.
pub struct Task(PlanRequest);

impl Task {
    /// A bot's moves follow from the deal and its id, so a plan made again is the same.
    pub fn run(self, rng: &mut dyn Rng) -> Plan {
        let PlanRequest { race, deal, bots } = self.0;
        let can_be_won = |deal: &Deal| {
            let verdict = solve(&deal.position(race.rules()), Mode::Fast, BUDGET).verdict;
            matches!(verdict, Verdict::Winnable(_))
        };
        let mut shuffles = (0..MOST_SHUFFLES).map(|_| Deal::random(DealKind::Shuffle, rng));
        let deal = deal.map_or_else(|| shuffles.find(can_be_won), |name| name.parse().ok());
        let script = |(id, strength): (MemberId, Strength)| {
            Some((id, script::write(&Game::from_deal(deal?, race.rules()), strength, id.into())))
        };
        Plan {
            race: race.number,
            deal: deal.map(|deal| deal.to_string()),
            scripts: bots.into_iter().filter_map(script).collect(),
        }
    }
}

/// A [`RaceDriver`] whose requests can be run in this process.
#[derive(Default)]
pub struct Dealer(RaceDriver);

impl Dealer {
    /// Gives each race's task once. Its plan goes to [`Dealer::accept`].
    pub fn task(&mut self, table: &Table) -> Option<Task> {
        self.0.request(table).map(Task)
    }

    pub fn accept(&mut self, plan: Plan) {
        self.0.accept(plan);
    }

    /// Brings the table up to `now`. A bot's move that is overdue keeps its own time.
    pub fn advance(&self, table: &mut Table, now: u64) {
        self.0.advance(table, now);
    }

    /// When [`Dealer::advance`] next has something to do.
    pub fn next_wake(&self, table: &Table) -> u64 {
        self.0.next_wake(table)
    }
}
