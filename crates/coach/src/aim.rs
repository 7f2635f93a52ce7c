//! What a line is working towards.

use freecell_engine::{Card, Move, Pile, Position};
use serde::{Deserialize, Serialize};

/// The next thing that a line achieves.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Aim {
    pub target: Target,
    /// How many moves the player makes for it.
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Target {
    /// It can then go home, and is the next to do so of those that moves home alone do not reach.
    Free(Card),
    /// A column, counted from 0.
    Empty(u8),
    /// All cards can go straight home.
    Win,
}

impl Aim {
    /// The card to free, or the last that must leave the column.
    pub fn card(self, position: &Position) -> Option<Card> {
        match self.target {
            Target::Free(card) => Some(card),
            Target::Empty(column) => position.cards(Pile::Column(column)).first().copied(),
            Target::Win => None,
        }
    }

    /// Of a line that wins. `is_by_hand` tells the player's moves in it from automatic ones.
    pub(crate) fn of(start: &Position, line: &[Move], is_by_hand: impl Fn(usize) -> bool) -> Aim {
        let aim = |target, played| Aim {
            target,
            moves: (0..played).filter(|&at| is_by_hand(at)).count(),
        };
        let mut positions = vec![*start];
        for &next in line {
            let mut after = positions[positions.len() - 1];
            after.play(next).expect("the line is legal");
            positions.push(after);
        }
        let Some((card, played)) = first_freed(&positions, line) else {
            return aim(Target::Win, line.len());
        };
        let freeing = aim(Target::Free(card), played);
        let emptying = (1..played).find_map(|played| match line[played - 1].from() {
            from @ Pile::Column(column)
                if positions[played].cards(from).is_empty() && !start.cards(from).is_empty() =>
            {
                Some(aim(Target::Empty(column), played))
            }
            _ => None,
        });
        emptying.filter(|emptying| emptying.moves < freeing.moves).unwrap_or(freeing)
    }
}

/// The card, and after how many moves it is ready for home and stays so.
fn first_freed(positions: &[Position], line: &[Move]) -> Option<(Card, usize)> {
    let mut swept = positions[0];
    while let Some(home) = Card::DECK.into_iter().find_map(|card| move_home(&swept, card)) {
        swept.play(home).ok()?;
    }
    let (sent, card) = line.iter().enumerate().find_map(|(index, &next)| {
        let card = positions[index].lead(next)?;
        let is_freed = !matches!(swept.find(card).0, Pile::Home(_));
        (matches!(next.to(), Pile::Home(_)) && is_freed).then_some((index, card))
    })?;
    let last_unready = positions[..sent].iter().rposition(|at| move_home(at, card).is_none())?;
    Some((card, last_unready + 1))
}

fn move_home(position: &Position, card: Card) -> Option<Move> {
    let home = position.check(position.find(card).0, Pile::Home(card.suit()), 1).ok()?;
    (position.lead(home) == Some(card)).then_some(home)
}
