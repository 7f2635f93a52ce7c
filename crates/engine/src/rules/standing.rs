use crate::{Move, Pile, Position};

/// The most positions that still count as a small circle.
const SMALL_CIRCLE: usize = 48;

/// Whether a deal goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There are moves to make.
    Open,
    /// There are moves, but all of them lead back here through a few positions.
    Circling,
    /// There is no legal move at all.
    Lost,
    /// All 52 cards are home.
    Won,
}

impl Standing {
    /// Whether the deal has ended.
    pub fn is_over(self) -> bool {
        matches!(self, Standing::Lost | Standing::Won)
    }
}

impl Position {
    /// Whether the deal is won, lost, going round in a circle, or open.
    pub fn standing(&self) -> Standing {
        let moves = self.legal_moves();
        if self.is_won() {
            Standing::Won
        } else if moves.is_empty() {
            Standing::Lost
        } else if !moves.iter().any(|&legal| self.is_for_good(legal)) && self.only_circles() {
            Standing::Circling
        } else {
            Standing::Open
        }
    }

    /// A card that leaves one which it does not fit on can never return. Most positions have such a
    /// move, which spares them the search.
    fn is_for_good(&self, legal: Move) -> bool {
        let mut from_lead_down = self.cards(legal.from()).iter().rev().skip(legal.count() - 1);
        match (legal.from(), from_lead_down.next(), from_lead_down.next()) {
            (Pile::Column(_), Some(&lead), Some(&below)) => !self.stacks(lead, below),
            _ => false,
        }
    }

    fn only_circles(&self) -> bool {
        let mut reached = vec![(self.supports(), *self)];
        // Bit j of `leads_to[i]` says that one move leads from position i to position j.
        let mut leads_to: Vec<u64> = Vec::new();
        while let Some(&(_, position)) = reached.get(leads_to.len()) {
            let mut successors = 0;
            for legal in position.legal_moves() {
                let mut next = position;
                next.apply(legal);
                let supports = next.supports();
                let known = reached.iter().position(|(known, _)| *known == supports);
                if known.is_none() {
                    if next.is_won() || reached.len() == SMALL_CIRCLE {
                        return false;
                    }
                    reached.push((supports, next));
                }
                successors |= 1 << known.unwrap_or(reached.len() - 1);
            }
            leads_to.push(successors);
        }

        let mut can_return = 1_u64;
        for _ in &leads_to {
            for (index, successors) in leads_to.iter().enumerate() {
                can_return |= u64::from(successors & can_return != 0) << index;
            }
        }
        can_return.count_ones() as usize == reached.len()
    }

    /// What each card lies on, which is the same for any order of the columns and cells.
    fn supports(&self) -> [u8; 52] {
        let mut supports = [0; 52];
        for pile in self.piles() {
            let mut below = match pile {
                Pile::Column(_) => 52,
                Pile::Cell(_) => 53,
                Pile::Home(_) => 54,
            };
            for card in self.cards(pile) {
                supports[card.index()] = below;
                if matches!(pile, Pile::Column(_)) {
                    below = card.index() as u8;
                }
            }
        }
        supports
    }
}
