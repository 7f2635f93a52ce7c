//! Spreads a search over different ways of digging into the deal.
//!
//! Where only a king starts a column, a hopeless position can have millions of rearrangements that
//! all look good. They share their anchors and foundations, so each more of a kind waits longer.

use crate::packed::Key;

const BITS: u32 = 14;

pub struct Crowding {
    weight: u8,
    /// Kinds that share a count only lose some priority.
    counts: Vec<u32>,
}

impl Crowding {
    pub fn new(weight: u8) -> Crowding {
        Crowding { weight, counts: vec![0; usize::from(weight > 0) << BITS] }
    }

    /// Counts a new position, and returns what is added to its score.
    #[inline(always)]
    pub fn add(&mut self, key: &Key) -> usize {
        if self.weight == 0 {
            return 0;
        }
        let kind = (key.anchors() ^ key.home() << 7).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let count = &mut self.counts[(kind >> (64 - BITS)) as usize];
        *count += 1;
        (f32::from(self.weight) * (*count as f32).sqrt()) as usize
    }
}
