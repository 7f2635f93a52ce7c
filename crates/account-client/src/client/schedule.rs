//! When the client speaks to the server unasked.

use freecell_play::Play;

use super::{AccountClient, Purpose};
use crate::Effect;
use crate::context::Context;

const AFTER_PLAY_MS: u64 = 1_000;
/// A hidden tab may only be following another, which should go first.
const WHILE_HIDDEN_MS: u64 = 5_000;
const POLL_MS: u64 = 10_000;

/// Its times are by the steady clock.
pub struct Schedule {
    /// `None` while there is nothing to send or to ask.
    due_at: Option<u64>,
    /// When the page's timer will fire.
    timer_at: Option<u64>,
    /// Whether the next request goes as soon as none is under way.
    is_urgent: bool,
    /// How many exchanges in a row have failed.
    failures: u32,
    was_hidden: bool,
}

impl Schedule {
    pub fn new(play: &Play) -> Schedule {
        let was_hidden = play.is_hidden();
        Schedule { due_at: None, timer_at: None, is_urgent: true, failures: 0, was_hidden }
    }

    pub fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub fn note_timer(&mut self) {
        self.timer_at = None;
    }

    pub fn note_exchange(&mut self, has_failed: bool, now: u64) {
        self.failures = if has_failed { self.failures.saturating_add(1) } else { 0 };
        let wait = if has_failed { 500 << self.failures.min(5) } else { POLL_MS };
        self.due_at = Some(now + wait.min(POLL_MS));
    }

    /// Makes the next request due within `wait`. Returns whether it is due now.
    fn is_due(&mut self, wait: u64, cx: &mut Context) -> bool {
        let now = cx.now.steady_ms;
        let due_at = self.due_at.unwrap_or(u64::MAX).min(now + wait);
        let is_due = std::mem::take(&mut self.is_urgent) || now >= due_at;
        self.due_at = (!is_due).then_some(due_at);
        if !is_due && self.timer_at != Some(due_at) {
            self.timer_at = Some(due_at);
            cx.effects.push(Effect::SetTimer { ms: due_at - now });
        }
        is_due
    }
}

impl AccountClient {
    pub(super) fn keep_schedule(&mut self, cx: &mut Context) {
        let is_hidden = cx.play().is_hidden();
        let has_turned = self.schedule.was_hidden != is_hidden;
        self.schedule.was_hidden = is_hidden;
        self.schedule.is_urgent |= has_turned;
        let has_changes = self.session.has_account() && self.session.has_changes(cx.play());

        if self.requests.any(|each| matches!(each, Purpose::Exchange(_) | Purpose::LateSignOut(_)))
        {
            if has_turned && is_hidden && has_changes {
                // The page may close before its turn comes. If not, it then sends again.
                self.send_without_waiting(cx);
            }
            return;
        }
        let leaving = self.leaving_account(cx);
        let wait = match (has_changes && self.session.error.is_none(), is_hidden) {
            (true, true) => WHILE_HIDDEN_MS,
            (true, false) => AFTER_PLAY_MS,
            (false, _) => POLL_MS,
        };
        if !(has_changes || leaving.is_some() || (self.session.has_account() && !is_hidden)) {
            self.schedule.due_at = None;
            self.schedule.is_urgent = false;
        } else if self.schedule.is_due(wait, cx) {
            match leaving {
                Some(owner) => self.sign_out_late(owner, cx),
                None => self.start_exchange(None, cx),
            }
        }
    }
}
