use crate::{Move, Pile, Position, Refusal};

/// Cards that a player has lifted. They stay in their pile until they are put somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    from: Pile,
    count: usize,
}

impl Hand {
    /// The pile that they lie on.
    pub fn from(self) -> Pile {
        self.from
    }

    /// How many are held.
    pub fn count(self) -> usize {
        self.count
    }
}

impl Position {
    /// Lifts the card at `index` with the cards on it, or the whole run if it lies above the run.
    pub fn pick_up(&self, from: Pile, index: usize) -> Option<Hand> {
        let count = self.cards(from).len().checked_sub(index)?.min(self.run(from).len());
        (count > 0).then_some(Hand { from, count })
    }

    /// Lifts the card at `index` with the cards on it, and refuses one that lies above the run.
    pub fn pick_up_card(&self, from: Pile, index: usize) -> Result<Hand, Refusal> {
        let hand = self.pick_up(from, index).ok_or(Refusal::NothingToMove(from))?;
        let cards = self.cards(from);
        if index + hand.count == cards.len() {
            Ok(hand)
        } else {
            Err(Refusal::Covered(cards[index]))
        }
    }

    /// The move that puts a hand on a pile. An occupied column takes the part that fits; any
    /// other pile takes exactly what is held.
    pub fn put(&self, hand: Hand, to: Pile) -> Result<Move, Refusal> {
        let part = self.count_that_fits(hand.from, to).filter(|&count| count <= hand.count);
        self.check(hand.from, to, part.unwrap_or(hand.count))
    }

    /// The move for a double-click: home, else an occupied column, an empty one, or a free cell.
    pub fn put_anywhere(&self, hand: Hand) -> Result<Move, Refusal> {
        self.best_move(hand, false)
    }

    /// The move for a single tap: the same, but an occupied column comes first for a card that is
    /// not safe at home.
    pub fn put_by_one_tap(&self, hand: Hand) -> Result<Move, Refusal> {
        self.best_move(hand, true)
    }

    fn best_move(&self, hand: Hand, keeps_needed: bool) -> Result<Move, Refusal> {
        let cards = self.cards(hand.from);
        let by_suit = self.rules().variant().builds_by_suit();
        let lead = *cards.iter().nth_back(hand.count - 1).ok_or(Refusal::NotARun { by_suit })?;
        let is_whole_column = matches!(hand.from, Pile::Column(_)) && hand.count == cards.len();
        let preference = |candidate: &Move| match candidate.to() {
            Pile::Home(_) => Some(if keeps_needed && !self.is_safe(lead) { 2 } else { 0 }),
            Pile::Column(_) if candidate.starts_column() => (!is_whole_column).then_some(4),
            Pile::Column(_) => Some(if candidate.count() == hand.count { 1 } else { 3 }),
            Pile::Cell(_) => (!matches!(hand.from, Pile::Cell(_))).then_some(5),
        };

        let mut best: Option<(u8, Move)> = None;
        let mut refusal = Refusal::NowhereToGo(lead);
        for to in self.piles() {
            match self.put(hand, to) {
                Ok(candidate) => {
                    if let Some(order) = preference(&candidate)
                        && best.is_none_or(|(best_order, _)| order < best_order)
                    {
                        best = Some((order, candidate));
                    }
                }
                Err(no_room @ Refusal::RunTooLong { .. }) => refusal = no_room,
                Err(no_room @ Refusal::RunTooLongForEmptyColumn { .. }) if !is_whole_column => {
                    refusal = no_room;
                }
                Err(_) => {}
            }
        }
        best.map(|(_, chosen)| chosen).ok_or(refusal)
    }
}
