//! Time in which the server was down is left out of a race. Only the server's clock is asked.

use serde::{Deserialize, Serialize};

use super::{Member, Table};
use crate::limits;

/// How often a quiet race is stored, and so how closely a kill can be timed.
const STORE_EVERY: u64 = 2_000;
/// A running server that has missed this much was suspended, or could not reach its disk.
const STALL: u64 = 10_000;

/// A racer may have won during an outage, at a moment that nobody can prove.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(super) struct LateWin {
    /// The time that such a win gets: when the race's clock stopped.
    pub at: u64,
    /// It must be in the racer's first edit, and come by then.
    pub due_by: u64,
}

impl Table {
    /// For a table that a server takes from storage. A server keeps a table open for as long as it
    /// has a race, so any time since was an outage.
    pub fn reopen(&mut self, server_started_at: u64, now: u64) {
        let has_restarted = self.last_running() < server_started_at;
        let latest = if has_restarted { server_started_at + limits::RETURN } else { now };
        self.skip_outage(now.min(latest), now);
        self.disconnect_all(now);
    }

    /// A server calls this whenever it wakes the table, before all else.
    pub fn note_running(&mut self, now: u64) {
        if self.race.is_none() {
            return;
        }
        match now.saturating_sub(self.last_running()) {
            STALL.. => self.skip_outage(now, now),
            STORE_EVERY.. => {
                self.running_at = Some(now);
                self.has_changed = true;
            }
            _ => {}
        }
    }

    /// When [`Table::note_running`] is next due.
    pub fn next_note(&self) -> u64 {
        self.race.map_or(u64::MAX, |_| self.last_running() + STORE_EVERY)
    }

    fn last_running(&self) -> u64 {
        self.active_at.max(self.running_at.unwrap_or(0))
    }

    fn skip_outage(&mut self, until: u64, now: u64) {
        let Some(race) = self.race else { return };
        let length = until.saturating_sub(self.last_running());
        let late_win = LateWin { at: until, due_by: until + limits::RETURN };
        self.race = Some(race.postponed(length, late_win.due_by));
        for member in &mut self.members {
            member.away_since = member.away_since.map(|since| now.min(since + length));
            member.late_win = member.is_racing_person().then_some(late_win);
        }
        if race.is_dealt() {
            self.outage_ms += length;
        }
        self.running_at = Some(now);
        self.send_view(now);
    }
}

impl Member {
    /// The time of an edit that arrives now.
    pub(super) fn time_edit(&mut self, now: u64) -> u64 {
        self.late_win.take().filter(|late| now <= late.due_by).map_or(now, |late| late.at)
    }
}
