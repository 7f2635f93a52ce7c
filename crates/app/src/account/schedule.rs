//! When the client speaks to the server unasked.

use crate::Play;

use super::{AccountClient, Purpose};
use crate::part::Context;

const AFTER_PLAY_MS: u64 = 1_000;
/// A hidden tab may only be following another, which should go first.
const WHILE_HIDDEN_MS: u64 = 5_000;
const POLL_MS: u64 = 10_000;

/// Its times are by the steady clock.
pub struct Schedule {
    /// `None` while there is nothing to send or to ask.
    due_at: Option<u64>,

    /// Whether the next request goes as soon as none is under way.
    is_urgent: bool,
    /// How many exchanges in a row have failed.
    failures: u32,
    was_hidden: bool,
}

impl Schedule {
    pub fn new(play: &Play) -> Schedule {
        let was_hidden = play.is_hidden();
        Schedule { due_at: None, is_urgent: true, failures: 0, was_hidden }
    }

    pub fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub fn postpone(&mut self) {
        self.is_urgent = false;
    }

    pub fn note_exchange(&mut self, has_failed: bool, now: u64) {
        self.failures = if has_failed { self.failures.saturating_add(1) } else { 0 };
        let wait = if has_failed { 500 << self.failures.min(5) } else { POLL_MS };
        self.due_at = Some(now + wait.min(POLL_MS));
    }

    /// Makes the next request due within `wait`. Returns whether it is due now.
    fn is_due(&mut self, wait: u64, now: u64) -> bool {
        let due_at = self.due_at.unwrap_or(u64::MAX).min(now + wait);
        let is_due = self.is_urgent || now >= due_at;
        self.is_urgent = false;
        self.due_at = if is_due { None } else { Some(due_at) };
        is_due
    }
}

impl AccountClient {
    /// Nothing is due while a reply is awaited.
    pub(super) fn next_exchange_at(&self) -> Option<u64> {
        self.schedule.due_at.filter(|_| !self.is_exchanging())
    }

    fn is_exchanging(&self) -> bool {
        self.requests.any(|each| matches!(each, Purpose::Exchange(_)))
            || (!self.has_account()
                && self.requests.any(|each| matches!(each, Purpose::EndSession(_))))
    }

    pub(super) fn keep_schedule(&mut self, cx: &mut Context) {
        let is_hidden = cx.play.is_hidden();
        let has_turned = self.schedule.was_hidden != is_hidden;
        self.schedule.was_hidden = is_hidden;
        self.schedule.is_urgent |= has_turned;
        self.end_left_sessions(has_turned && is_hidden, cx);
        let has_changes = self.session.has_account() && self.session.has_changes(cx.play);

        if self.is_exchanging() {
            if has_turned && is_hidden && has_changes {
                // The page may close before its turn comes. If not, it then sends again.
                self.send_without_waiting(cx);
            }
            return;
        }
        let leaving = self.stored_leaving(cx);
        let wait = match (has_changes && self.session.error.is_none(), is_hidden) {
            (true, true) => WHILE_HIDDEN_MS,
            (true, false) => AFTER_PLAY_MS,
            (false, _) => POLL_MS,
        };
        if !(has_changes || leaving.is_some() || (self.session.has_account() && !is_hidden)) {
            self.schedule.due_at = None;
            self.schedule.is_urgent = false;
        } else if self.schedule.is_due(wait, cx.now.steady_ms) {
            match leaving {
                Some(leaving) => self.end_session(leaving, cx),
                None => self.start_exchange(None, cx),
            }
        }
    }
}
