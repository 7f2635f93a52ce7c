use crate::{BotMove, Edit, MemberId, Plan, PlanRequest, Request, Table};

/// Deals a table's races and plays its bots from a [`Plan`], without the solver. It stands outside
/// the table, and its bots send their moves as anyone else does.
#[derive(Default)]
pub struct RaceDriver {
    asked_about: Option<u32>,
    plan: Option<Plan>,
}

enum Action<'a> {
    Deal(Option<&'a str>),
    Move(MemberId, &'a BotMove),
}

impl RaceDriver {
    /// Gives each race's request once. Its plan goes to [`RaceDriver::accept`].
    pub fn request(&mut self, table: &Table) -> Option<PlanRequest> {
        let race = table.race()?;
        let bots: Vec<_> = table.bots().collect();
        let was_asked = self.asked_about == Some(race.number);
        self.asked_about = Some(race.number);
        if was_asked || (race.is_dealt() && bots.is_empty()) {
            return None;
        }
        let dealt = bots.first().filter(|_| race.is_dealt()).and_then(|&(id, _)| table.board(id));
        let deal = dealt.and_then(|board| board.game().deal()).map(|deal| deal.to_string());
        Some(PlanRequest { race, deal, bots })
    }

    pub fn accept(&mut self, plan: Plan) {
        self.plan = Some(plan);
    }

    /// Brings the table up to `now`. A bot's move that is overdue keeps its own time.
    pub fn advance(&self, table: &mut Table, now: u64) {
        while let Some((at, action)) = self.next(table).filter(|&(at, _)| at <= now) {
            let (id, planned) = match action {
                Action::Deal(name) => {
                    table.deal(name.and_then(|name| name.parse().ok()), now);
                    continue;
                }
                Action::Move(id, planned) => (id, planned),
            };
            table.tick(at);
            let Some(board) = table.board(id).filter(|_| table.race().is_some()) else { break };
            let moves = planned.notation.clone();
            let edit = Edit { moves, ..board.edit(planned.keep, &[], board.total + 1) };
            let number = edit.number;
            table.handle(id, Request::Edit(edit), at);
            // A script from another version of the solver need not fit the board.
            if table.board(id).is_some_and(|board| board.edits != number) {
                table.handle(id, Request::Resign, at);
            }
        }
        table.tick(now);
    }

    /// When [`RaceDriver::advance`] next has something to do.
    pub fn next_wake(&self, table: &Table) -> u64 {
        self.next(table).map_or(u64::MAX, |(at, _)| at).min(table.next_tick())
    }

    fn next(&self, table: &Table) -> Option<(u64, Action<'_>)> {
        let race = table.race()?;
        let plan = self.plan.as_ref().filter(|plan| plan.race == race.number)?;
        if !race.is_dealt() {
            return Some((race.starts_at, Action::Deal(plan.deal.as_deref())));
        }
        let moves = table.bots().filter_map(|(id, _)| {
            let (_, script) = plan.scripts.iter().find(|(owner, _)| *owner == id)?;
            let planned = script.get(table.board(id)?.edits as usize)?;
            Some((race.starts_at + planned.at, Action::Move(id, planned)))
        });
        moves.min_by_key(|&(at, _)| at)
    }
}
