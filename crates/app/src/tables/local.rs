//! A table in the page, for a race against bots. It goes by the wall clock, so that a race runs on
//! through a reload.

use crate::{BOTS_KEY, Effect, Now, Ticket};
use freecell_table::{Event, MemberId, Plan, Race, RaceDriver, Request, SeededRequest, Table};

use super::json::to_json;
use crate::part::Context;

const PLAN_WITHIN_MS: u64 = 60_000;
/// The wall clock may be changed during a wait, and a browser fires a very long timer at once.
const LONGEST_WAIT_MS: u64 = 60_000;

pub struct LocalTable {
    table: Table,
    driver: RaceDriver,
    me: MemberId,
    pending: Option<PendingPlan>,
}

#[derive(Clone, Copy)]
struct PendingPlan {
    id: Ticket,
    /// By the steady clock.
    deadline: u64,
}

impl LocalTable {
    pub fn new(name: &str, now: Now) -> LocalTable {
        LocalTable::join(Table::new("", now.wall_ms), Some(name), now)
            .expect("a new table has a seat")
    }

    pub fn resume(stored: &str, now: Now) -> Option<LocalTable> {
        LocalTable::join(Table::from_json(stored).ok()?, None, now)
    }

    /// Whether a resumed race awaits its bots' moves, without which its state is not known.
    pub fn is_catching_up(&self) -> bool {
        self.pending.is_some() && self.table.race().is_some_and(Race::is_dealt)
    }

    pub fn pending_request(&self) -> Option<Ticket> {
        self.pending.map(|pending| pending.id)
    }

    /// By the steady clock.
    pub fn due_at(&self, now: Now) -> u64 {
        match self.pending {
            Some(pending) => pending.deadline,
            None => {
                let wait = self.driver.next_wake(&self.table).saturating_sub(now.wall_ms);
                now.steady_ms + wait.min(LONGEST_WAIT_MS)
            }
        }
    }

    /// Ends the wait for the dealer. Without a plan, the race is called off.
    pub fn finish_waiting(&mut self, plan: Option<Plan>, cx: &mut Context) {
        self.stop_dealer(cx);
        match plan {
            Some(plan) => self.driver.accept(plan),
            None => self.table.call_off_race(cx.now.wall_ms),
        }
    }

    pub fn stop_dealer(&mut self, cx: &mut Context) {
        if self.pending.is_some() {
            self.pending = None;
            cx.effects.push(Effect::StopDealer);
        }
    }

    /// Brings the table up to date, makes any request, and returns what the player is told.
    pub fn run(&mut self, request: Option<Request>, cx: &mut Context) -> Vec<Event> {
        self.advance(cx);
        if self.is_catching_up() {
            return Vec::new();
        }
        if let Some(request) = request {
            self.table.handle(self.me, request, cx.now.wall_ms);
            self.advance(cx);
        }
        let (has_changed, events) = self.table.take_events();
        if has_changed {
            // A race that cannot be stored still runs until a reload.
            let _ = cx.storage().session.set(BOTS_KEY, &self.table.to_json());
        }
        let mut own = Vec::new();
        for (_, mut event) in events.into_iter().filter(|(to, _)| to.contains(&self.me)) {
            // An overdue move is made at its own time, which the page must not take for now.
            if let Event::View(view) = &mut event {
                view.now = cx.now.wall_ms;
            }
            own.push(event);
        }
        own
    }

    fn join(mut table: Table, name: Option<&str>, now: Now) -> Option<LocalTable> {
        table.set_against_computer();
        let me = table.join("player", name, true, now.wall_ms).ok()?;
        Some(LocalTable { table, driver: RaceDriver::default(), me, pending: None })
    }

    /// Without the plan, time would run out on bots that should have moved.
    fn advance(&mut self, cx: &mut Context) {
        if let Some(request) = self.driver.request(&self.table) {
            let (id, seed) = (cx.new_ticket(), cx.play.rng().next_u64());
            cx.effects.push(Effect::AskDealer(id, to_json(&SeededRequest { seed, request })));
            self.pending = Some(PendingPlan { id, deadline: cx.now.steady_ms + PLAN_WITHIN_MS });
        }
        if self.pending.is_none() {
            self.driver.advance(&mut self.table, cx.now.wall_ms);
        }
    }
}
