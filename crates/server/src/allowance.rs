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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_comes_back_one_at_a_time_and_refusals_cost_nothing() {
        let mut allowance = Allowance::new(2, 100);
        let allowed = [0, 0, 0, 99, 100, 100, 900, 900, 900].map(|now| allowance.spend(now));
        assert_eq!(allowed, [true, true, false, false, true, false, true, true, false]);
    }
}
