use crate::tree::{NONE, NodeId, Tree};

const BUCKETS: usize = 4096;

/// Nodes by score, the lowest first and the newest first among equals.
pub struct Queue {
    heads: Vec<NodeId>,
    /// One bit for each bucket that holds a node, so that gaps between scores cost nothing.
    occupied: [u64; BUCKETS / 64],
    first_word: usize,
}

impl Queue {
    pub fn new() -> Queue {
        Queue { heads: vec![NONE; BUCKETS], occupied: [0; BUCKETS / 64], first_word: BUCKETS / 64 }
    }

    pub fn push(&mut self, tree: &mut Tree, id: NodeId, score: usize) {
        let bucket = score.min(BUCKETS - 1);
        tree.nodes[id as usize].note = std::mem::replace(&mut self.heads[bucket], id);
        self.occupied[bucket / 64] |= 1 << (bucket % 64);
        self.first_word = self.first_word.min(bucket / 64);
    }

    pub fn pop(&mut self, tree: &Tree) -> Option<(NodeId, usize)> {
        while *self.occupied.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        let word = &mut self.occupied[self.first_word];
        let bucket = self.first_word * 64 + word.trailing_zeros() as usize;
        let id = self.heads[bucket];
        self.heads[bucket] = tree.nodes[id as usize].note;
        if self.heads[bucket] == NONE {
            *word &= *word - 1;
        }
        Some((id, bucket))
    }
}
