//! Spreads a search over different ways of digging into the deal.
//!
//! Where only a king starts a column, a hopeless position can have millions of rearrangements that
//! all look good. They share their anchors and foundations, so each more of a kind waits longer.

use crate::packed::Key;

const MOST_KINDS: usize = 1 << 14;

pub struct Crowding {
    weight: f32,
    /// Kinds that share a count only lose some priority.
    counts: Vec<u32>,
}

impl Crowding {
    /// For a search of at most `limit` positions.
    pub fn new(weight: i32, limit: usize) -> Crowding {
        let kinds = if weight > 0 { limit.min(MOST_KINDS).next_power_of_two() } else { 0 };
        Crowding { weight: weight as f32, counts: vec![0; kinds] }
    }

    /// Counts a new position, and returns what is added to its score.
    #[inline(always)]
    pub fn add(&mut self, key: &Key) -> usize {
        if self.counts.is_empty() {
            return 0;
        }
        let kind = (key.anchors() ^ key.home() << 7).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let place = (kind >> 48) as usize & (self.counts.len() - 1);
        let count = &mut self.counts[place];
        *count += 1;
        (self.weight * (*count as f32).sqrt()) as usize
    }
}
