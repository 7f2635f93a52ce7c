use freecell_engine::{Position, Variant};

use crate::packed::{ANY_GAME, FREECELL};
use crate::stages::Stages;
use crate::tree::MAX_NODES;
use crate::{Answer, Mode};

/// A budget that settles nearly every position, in about 450 MB at most.
pub const DEFAULT_BUDGET: usize = 10_000_000;

/// Searches to the end, storing at most `budget` positions.
pub fn solve(position: &Position, mode: Mode, budget: usize) -> Answer {
    Search::new(position, mode, budget).run(usize::MAX).expect("no budget outlasts this slice")
}

/// A search that runs in slices, and may be dropped between them. Its answer is the same however
/// it is sliced.
pub struct Search(ByGame);

enum ByGame {
    FreeCell(Stages<FREECELL>),
    Other(Stages<ANY_GAME>),
}

impl Search {
    /// A search that will store at most `budget` positions.
    pub fn new(position: &Position, mode: Mode, budget: usize) -> Search {
        Search::limited(position, mode, budget.min(MAX_NODES), MAX_NODES)
    }

    /// A search that is limited by memory alone: it holds at most `room` positions at once. The
    /// quick plans free theirs, so the complete search still has all of the room for a proof.
    pub fn with_room(position: &Position, mode: Mode, room: usize) -> Search {
        Search::limited(position, mode, usize::MAX, room.min(MAX_NODES))
    }

    /// Makes short mode lean to lines that send few cards home before they are safe, since a
    /// player has to move those by hand.
    pub fn preferring_safe_cards(mut self) -> Search {
        match &mut self.0 {
            ByGame::FreeCell(stages) => stages.prefers_safe_cards = true,
            ByGame::Other(stages) => stages.prefers_safe_cards = true,
        }
        self
    }

    /// Searches about `slice` positions further, and gives the answer if it has come.
    pub fn run(&mut self, slice: usize) -> Option<Answer> {
        match &mut self.0 {
            ByGame::FreeCell(stages) => stages.run(slice),
            ByGame::Other(stages) => stages.run(slice),
        }
    }

    fn limited(position: &Position, mode: Mode, budget: usize, room: usize) -> Search {
        Search(match position.rules().variant() {
            Variant::FreeCell => ByGame::FreeCell(Stages::new(position, mode, budget, room)),
            _ => ByGame::Other(Stages::new(position, mode, budget, room)),
        })
    }
}
