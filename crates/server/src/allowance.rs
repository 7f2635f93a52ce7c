use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

use crate::locked;

pub const MINUTE_MS: u64 = 60_000;
pub const HOUR_MS: u64 = 60 * MINUTE_MS;

/// Allows a burst of some action, and then one in each interval.
#[derive(Clone, Copy)]
pub struct Allowance {
    interval_ms: u64,
    burst: u64,
    /// When all that has been spent will have come back.
    whole_at: u64,
}

impl Allowance {
    pub const fn new(burst: u64, interval_ms: u64) -> Allowance {
        Allowance { interval_ms, burst, whole_at: 0 }
    }

    /// So many at once, which all come back within the period.
    pub fn per(most: u32, period_ms: u64) -> Allowance {
        Allowance::new(most.into(), period_ms / u64::from(most.max(1)))
    }

    pub fn spend(&mut self, now: u64) -> bool {
        self.spend_many(1, now)
    }

    pub fn spend_many(&mut self, count: u64, now: u64) -> bool {
        let whole_at = self.whole_at.max(now) + count * self.interval_ms;
        let is_allowed = whole_at - now <= self.burst * self.interval_ms;
        if is_allowed {
            self.whole_at = whole_at;
        }
        is_allowed
    }

    pub fn is_whole(self, now: u64) -> bool {
        self.whole_at <= now
    }
}

/// The same allowance for each of many callers.
pub struct Allowances<K> {
    whole: Allowance,
    spent: Mutex<HashMap<K, Allowance>>,
}

impl<K: Eq + Hash> Allowances<K> {
    pub fn new(whole: Allowance) -> Self {
        Allowances { whole, spent: Mutex::default() }
    }

    /// Fails with the milliseconds until it would be allowed.
    pub fn spend(&self, caller: K, count: u64, now: u64) -> Result<(), u64> {
        let mut spent = locked(&self.spent);
        let allowance = spent.entry(caller).or_insert(self.whole);
        if allowance.spend_many(count, now) {
            return Ok(());
        }
        let Allowance { interval_ms, burst, whole_at } = *allowance;
        Err(whole_at.max(now) + count * interval_ms - burst * interval_ms - now)
    }

    pub fn refund(&self, caller: &K) {
        if let Some(allowance) = locked(&self.spent).get_mut(caller) {
            allowance.whole_at = allowance.whole_at.saturating_sub(allowance.interval_ms);
        }
    }

    pub fn sweep(&self, now: u64) {
        locked(&self.spent).retain(|_, allowance| !allowance.is_whole(now));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_comes_back_one_at_a_time_and_refusals_cost_nothing() {
        let mut allowance = Allowance::new(2, 100);
        let allowed = [0, 0, 0, 99, 100, 100, 900, 900, 900].map(|now| allowance.spend(now));
        assert_eq!(allowed, [true, true, false, false, true, false, true, true, false]);
    }

    #[test]
    fn each_caller_has_their_own_and_is_told_how_long_to_wait() {
        let allowances = Allowances::new(Allowance::new(1, 100));
        let spend = |caller, now| allowances.spend(caller, 1, now);
        assert_eq!([spend('a', 500), spend('a', 530), spend('b', 530)], [Ok(()), Err(70), Ok(())]);
        allowances.refund(&'a');
        allowances.sweep(540);
        assert_eq!([spend('a', 540), spend('b', 540)], [Ok(()), Err(90)]);
    }
}
