//! The positions that a search has stored, each once, and how it reached them.

use crate::packed::Key;

pub type NodeId = u32;
pub const NONE: NodeId = NodeId::MAX;
/// Keeps ids, and a table of twice as many places, within 32 bits.
pub const MAX_NODES: usize = 1 << 30;

const FIRST_CAPACITY: usize = 1024;

pub struct Node {
    pub key: Key,
    pub parent: NodeId,
    /// For the queue, which links its buckets through the nodes.
    pub next: NodeId,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    /// Open addressing, at most half full. The length is a power of two.
    table: Vec<NodeId>,
    limit: usize,
}

impl Tree {
    /// A tree that the caller keeps to `limit` nodes, and that never reserves room for more.
    pub fn new(limit: usize) -> Tree {
        Tree {
            nodes: Vec::with_capacity(FIRST_CAPACITY),
            table: vec![NONE; 2 * FIRST_CAPACITY],
            limit,
        }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= self.limit
    }

    pub fn key(&self, id: NodeId) -> Key {
        self.nodes[id as usize].key
    }

    #[inline(always)]
    pub fn contains(&self, key: &Key) -> bool {
        self.find(key).is_some()
    }

    #[inline(always)]
    pub fn find(&self, key: &Key) -> Option<NodeId> {
        Some(self.table[self.place(key)]).filter(|&id| id != NONE)
    }

    /// Adds a position, unless it is already there.
    #[inline(always)]
    pub fn insert(&mut self, key: Key, parent: NodeId) -> Option<NodeId> {
        if self.nodes.len() * 2 >= self.table.len() {
            self.grow();
        }
        let place = self.place(&key);
        if self.table[place] != NONE {
            return None;
        }
        let id = self.nodes.len() as NodeId;
        self.table[place] = id;
        self.nodes.push(Node { key, parent, next: NONE });
        Some(id)
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestry(&self, id: NodeId) -> Vec<NodeId> {
        let parent = |&id: &NodeId| Some(self.nodes[id as usize].parent).filter(|&id| id != NONE);
        let mut ancestry = Vec::with_capacity(128);
        ancestry.extend(std::iter::successors(Some(id), parent));
        ancestry
    }

    /// The positions from the root to a node.
    pub fn path(&self, id: NodeId) -> Vec<Key> {
        self.ancestry(id).into_iter().rev().map(|id| self.key(id)).collect()
    }

    /// Where a key is, or else the free place where it belongs.
    #[inline(always)]
    fn place(&self, key: &Key) -> usize {
        let mask = self.table.len() - 1;
        let mut place = key.hash() as usize & mask;
        while self.nodes.get(self.table[place] as usize).is_some_and(|node| node.key != *key) {
            place = (place + 1) & mask;
        }
        place
    }

    #[cold]
    fn grow(&mut self) {
        let capacity = self.table.len();
        // Freed first, so that the old table and the new one never take memory together.
        self.table = Vec::new();
        self.nodes.reserve_exact(capacity.min(self.limit).saturating_sub(self.nodes.len()));
        self.table = vec![NONE; 2 * capacity];
        let mask = self.table.len() - 1;
        for (id, node) in (0..).zip(&self.nodes) {
            let mut place = node.key.hash() as usize & mask;
            while self.table[place] != NONE {
                place = (place + 1) & mask;
            }
            self.table[place] = id;
        }
    }
}
