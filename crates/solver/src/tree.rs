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
    /// For the search: the next in a bucket of its queue, or the cost of reaching the node.
    pub note: u32,
}

pub struct Tree {
    pub nodes: Vec<Node>,
    /// Open addressing, at most half full. The length is a power of two. An entry has a node's id in
    /// the bits that number the places, and the rest of its hash above them, which spares a look at
    /// most nodes that are not the wanted one.
    table: Vec<u32>,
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

    pub fn set_limit(&mut self, limit: usize) {
        self.limit = limit;
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.table.fill(NONE);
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
        self.look_up(key, key.hash()).ok()
    }

    /// Adds a position, unless it is already there.
    #[inline(always)]
    pub fn insert(&mut self, key: Key, parent: NodeId) -> Option<NodeId> {
        if self.nodes.len() * 2 >= self.table.len() {
            self.grow();
        }
        let hash = key.hash();
        let place = self.look_up(&key, hash).err()?;
        let id = self.nodes.len() as NodeId;
        self.table[place] = hash & !self.mask() | id;
        self.nodes.push(Node { key, parent, note: NONE });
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

    /// The entry at which a search for the key begins. Reading several before they are needed lets
    /// the waits for memory overlap.
    #[inline(always)]
    pub fn first_entry(&self, key: &Key) -> u32 {
        self.table[(key.hash() & self.mask()) as usize]
    }

    fn mask(&self) -> u32 {
        self.table.len() as u32 - 1
    }

    /// The key's node, or else the free place where it belongs.
    #[inline(always)]
    fn look_up(&self, key: &Key, hash: u32) -> Result<NodeId, usize> {
        let mask = self.mask();
        let mut place = hash & mask;
        loop {
            let entry = self.table[place as usize];
            if entry == NONE {
                return Err(place as usize);
            }
            if (entry ^ hash) & !mask == 0 && self.nodes[(entry & mask) as usize].key == *key {
                return Ok(entry & mask);
            }
            place = (place + 1) & mask;
        }
    }

    #[cold]
    fn grow(&mut self) {
        let capacity = self.table.len();
        // Freed first, so that the old table and the new one never take memory together.
        self.table = Vec::new();
        self.nodes.reserve_exact(capacity.min(self.limit).saturating_sub(self.nodes.len()));
        self.table = vec![NONE; 2 * capacity];
        let mask = self.mask();
        for (id, node) in (0..).zip(&self.nodes) {
            let hash = node.key.hash();
            let mut place = hash & mask;
            while self.table[place as usize] != NONE {
                place = (place + 1) & mask;
            }
            self.table[place as usize] = hash & !mask | id;
        }
    }
}
