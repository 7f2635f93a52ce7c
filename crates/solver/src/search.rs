use freecell_engine::{Position, Variant};

use crate::packed::{ANY_GAME, FREECELL};
use crate::stages::Stages;
use crate::tree::MAX_NODES;
use crate::{Answer, Mode};

/// A budget that settles nearly every position, in about 500 MB at most.
pub const DEFAULT_BUDGET: usize = 10_000_000;

/// Searches to the end, storing at most `budget` positions.
pub fn solve(position: &Position, mode: Mode, budget: usize) -> Answer {
    let mut search = Search::new(position, mode, budget);
    loop {
        if let Some(answer) = search.run(usize::MAX) {
            return answer;
        }
    }
}

/// A search that runs in slices, and may be dropped between them. Its answer is the same however
/// it is sliced.
pub struct Search(ByGame);

/// In a page, FreeCell's own copy of the code would take longer to load than it saves.
const FOR_FREECELL: usize = if cfg!(target_family = "wasm") { ANY_GAME } else { FREECELL };

enum ByGame {
    FreeCell(Stages<FOR_FREECELL>),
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

    /// How many positions it has stored so far.
    pub fn positions(&self) -> usize {
        match &self.0 {
            ByGame::FreeCell(stages) => stages.positions(),
            ByGame::Other(stages) => stages.positions(),
        }
    }

    /// While [`Mode::Optimal`] is at its proof: the length of its best line, and the bound so far.
    pub fn proof_so_far(&self) -> Option<(usize, usize)> {
        match &self.0 {
            ByGame::FreeCell(stages) => stages.proof_so_far(),
            ByGame::Other(stages) => stages.proof_so_far(),
        }
    }

    fn limited(position: &Position, mode: Mode, budget: usize, room: usize) -> Search {
        Search(match position.rules().variant() {
            Variant::FreeCell => ByGame::FreeCell(Stages::new(position, mode, budget, room)),
            _ => ByGame::Other(Stages::new(position, mode, budget, room)),
        })
    }
}

#[cfg(test)]
mod tests {
    use freecell_engine::{Deal, Rules};

    use super::*;

    #[test]
    fn freecell_has_the_same_answers_without_its_own_copy_of_the_code() {
        for number in 1..=9 {
            let rules = Rules::default().with_cells(2 + number as u8 % 3).unwrap();
            let position = Deal::microsoft(number).unwrap().position(rules);
            for mode in [Mode::Fast, Mode::SHORT, Mode::Optimal] {
                let mut general = Stages::<ANY_GAME>::new(&position, mode, 150_000, MAX_NODES);
                assert_eq!(general.run(usize::MAX), Some(solve(&position, mode, 150_000)));
            }
        }
    }
}
