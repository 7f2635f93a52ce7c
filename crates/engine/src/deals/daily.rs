use crate::Deal;

/// The only numbered deal that cannot be won.
const LOST_DEAL: u64 = 13_791;

/// This shares no factor with the number of winnable deals, so each comes once in 136 years.
const STRIDE: u64 = 30_901;

impl Deal {
    /// The deal of a calendar date, counted in days from 1 January 1970. Four cells can win it.
    pub fn daily(day: u32) -> Deal {
        let number = u64::from(day) * STRIDE % (Deal::LAST_NUMBERED - 1) + 1;
        Deal::numbered(number + u64::from(number >= LOST_DEAL)).expect("it is within the range")
    }
}
