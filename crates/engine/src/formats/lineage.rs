//! Which copy of a game came from which. Length and clocks decide nothing.

use std::fmt;

use rand::Rng;

/// Forgetting an ancestor is safe: its copy then counts as a fork, and the player is asked.
const MAX_WRITERS: usize = 256;

/// A random name for a game or a writer. It displays as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(u64);

impl Id {
    /// A new id.
    pub fn random(rng: &mut dyn Rng) -> Id {
        Id(rng.next_u64())
    }

    /// Reads an id as it displays.
    pub fn parse(text: &str) -> Option<Id> {
        let is_hex = text.len() == 16 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| is_hex).map(Id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// One state of a game: who wrote it, and which of their writes it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision {
    writer: Id,
    write: u32,
}

impl fmt::Display for Revision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.writer, self.write)
    }
}

/// A revision with its ancestry: the last write of each writer that led to it.
///
/// A writer extends one line only, so whoever takes up a copy writes under a new id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineage {
    ancestors: Vec<Revision>,
    head: Revision,
}

impl Lineage {
    /// The first revision of a game.
    pub fn new(writer: Id) -> Lineage {
        Lineage { ancestors: Vec::new(), head: Revision { writer, write: 0 } }
    }

    /// The present revision.
    pub fn revision(&self) -> Revision {
        self.head
    }

    /// Moves on to a new revision.
    pub fn advance(&mut self, writer: Id) {
        if self.head.writer == writer {
            self.head.write = self.head.write.saturating_add(1);
        } else {
            self.remember(self.head);
            self.head = Revision { writer, write: 0 };
        }
    }

    /// Whether this is `other` or descends from it, and so may replace it.
    pub fn includes(&self, other: &Lineage) -> bool {
        self.revisions().any(|own| own.writer == other.head.writer && own.write >= other.head.write)
    }

    /// Moves on to a revision that descends from this line and from `other`, by a new `writer`.
    pub fn merge(&mut self, other: &Lineage, writer: Id) {
        self.advance(writer);
        for revision in other.revisions() {
            self.remember(revision);
        }
    }

    fn remember(&mut self, mut revision: Revision) {
        if let Some(known) = self.ancestors.iter().position(|own| own.writer == revision.writer) {
            revision.write = revision.write.max(self.ancestors.remove(known).write);
        } else if self.ancestors.len() >= MAX_WRITERS {
            self.ancestors.remove(0);
        }
        self.ancestors.push(revision);
    }

    fn revisions(&self) -> impl Iterator<Item = Revision> {
        self.ancestors.iter().copied().chain([self.head])
    }

    /// Reads a lineage as it displays. A [`Revision`] alone reads as one with no ancestors.
    pub fn parse(text: &str) -> Option<Lineage> {
        let mut ancestors = Vec::new();
        for word in text.split(' ') {
            let (writer, write) = word.split_once('.')?;
            ancestors.push(Revision { writer: Id::parse(writer)?, write: write.parse().ok()? });
        }
        let head = ancestors.pop()?;
        Some(Lineage { ancestors, head })
    }
}

impl fmt::Display for Lineage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for ancestor in &self.ancestors {
            write!(f, "{ancestor} ")?;
        }
        self.head.fmt(f)
    }
}
