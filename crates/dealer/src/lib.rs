//! What a [`Table`] cannot do without the solver. The dealer stands outside it, and its bots send
//! their moves as anyone else does.

mod script;

use freecell_engine::{Deal, DealKind, Game, Rules};
use freecell_solver::{Mode, Verdict, solve};
use freecell_table::{MemberId, Request, Strength, Table};
use rand::Rng;

use script::Step;

/// The positions that one search may store, and the shuffles that one race may try. With no free
/// cells, one in 500 can be won.
const BUDGET: usize = 20_000;
const MOST_SHUFFLES: usize = 10_000;

/// The searching that a race needs, to be done away from the table.
pub struct Task {
    race: u32,
    rules: Rules,
    /// Set if the race was dealt before this dealer came to it.
    deal: Option<Deal>,
    bots: Vec<(MemberId, Strength)>,
}

pub struct Plan {
    race: u32,
    deal: Option<Deal>,
    scripts: Vec<(MemberId, Vec<Step>)>,
}

#[derive(Default)]
pub struct Dealer {
    asked_about: Option<u32>,
    plan: Option<Plan>,
}

impl Task {
    /// A bot's moves follow from the deal and its id, so a plan made again is the same.
    pub fn run(self, rng: &mut dyn Rng) -> Plan {
        let can_be_won = |deal: &Deal| {
            matches!(
                solve(&deal.position(self.rules), Mode::Fast, BUDGET).verdict,
                Verdict::Winnable(_)
            )
        };
        let mut shuffles = (0..MOST_SHUFFLES).map(|_| Deal::random(DealKind::Shuffle, rng));
        let deal = self.deal.or_else(|| shuffles.find(can_be_won));
        let script = |&(id, strength): &(MemberId, Strength)| {
            Some((id, script::write(&Game::from_deal(deal?, self.rules), strength, id.into())))
        };
        Plan { race: self.race, deal, scripts: self.bots.iter().filter_map(script).collect() }
    }
}

impl Dealer {
    /// Gives each race's task once. Its plan goes to [`Dealer::accept`].
    pub fn task(&mut self, table: &Table) -> Option<Task> {
        let race = table.race()?;
        let bots: Vec<_> = table.bots().collect();
        if self.asked_about.replace(race.number) == Some(race.number)
            || (race.is_dealt() && bots.is_empty())
        {
            return None;
        }
        let dealt = bots.first().filter(|_| race.is_dealt()).and_then(|&(id, _)| table.board(id));
        Some(Task {
            race: race.number,
            rules: race.rules(),
            deal: dealt.and_then(|board| board.game().deal()),
            bots,
        })
    }

    pub fn accept(&mut self, plan: Plan) {
        self.plan = Some(plan);
    }

    /// Brings the table up to `now`. A bot's move that is overdue keeps its own time.
    pub fn advance(&self, table: &mut Table, now: u64) {
        while let Some((at, bot)) = self.next(table).filter(|&(at, _)| at <= now) {
            let Some((id, step)) = bot else {
                table.deal(self.plan.as_ref().and_then(|plan| plan.deal), now);
                continue;
            };
            table.tick(at);
            let Some(board) = table.board(id).filter(|_| table.race().is_some()) else { break };
            let edit = board.edit(step.keep, step.played.as_slice(), board.total + 1);
            let number = edit.number;
            table.handle(id, Request::Edit(edit), at);
            // A script from another version of the solver need not fit the board.
            if table.board(id).is_some_and(|board| board.edits != number) {
                table.handle(id, Request::Resign, at);
            }
        }
        table.tick(now);
    }

    /// When [`Dealer::advance`] next has something to do.
    pub fn next_wake(&self, table: &Table) -> u64 {
        self.next(table).map_or(u64::MAX, |(at, _)| at).min(table.next_tick())
    }

    /// The time of the next bot's step, or of the deal itself.
    fn next(&self, table: &Table) -> Option<(u64, Option<(MemberId, Step)>)> {
        let race = table.race()?;
        let plan = self.plan.as_ref().filter(|plan| plan.race == race.number)?;
        if !race.is_dealt() {
            return Some((race.starts_at, None));
        }
        let steps = table.bots().filter_map(|(id, _)| {
            let (_, script) = plan.scripts.iter().find(|(owner, _)| *owner == id)?;
            let step = *script.get(table.board(id)?.edits as usize)?;
            Some((race.starts_at + step.at, Some((id, step))))
        });
        steps.min_by_key(|&(at, _)| at)
    }
}
